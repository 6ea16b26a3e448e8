// Small real programs for tests. Each one that misbehaves also ends by itself within seconds.

/** One test of adding two numbers. */
export const SUM_TEST = { '1.in': '1 2\n', '1.out': '3\n' };

export const SUM_SH = '#!/bin/sh\nread a b\necho $((a + b))\n';

export function cProgram(body: string, declarations = '') {
  const headers = ['assert', 'pthread', 'signal', 'stdio', 'stdlib', 'string', 'sys/wait', 'time', 'unistd'];
  return `${headers.map((name) => `#include <${name}.h>`).join('\n')}
static void spin(double seconds) {
  struct timespec now;
  do clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  while (now.tv_sec + now.tv_nsec / 1e9 < seconds);
}
static void touch(long megabytes) {
  volatile char *block = malloc(megabytes << 20);
  for (long at = 0; at < megabytes << 20; at += 4096) block[at] = 1;
}
${declarations}
int main(int argc, char **argv) { alarm(30); ${body}; return 0; }
`;
}

/** `Case #n:` lines for cases 1 to `count`. */
export function casesText(count: number, answer: (number: number) => string | number) {
  return Array.from({ length: count }, (_, index) => `Case #${index + 1}: ${answer(index + 1)}\n`).join('');
}
