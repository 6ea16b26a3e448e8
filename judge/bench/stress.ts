import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { type Ratio, timeInTurn } from './ratio.ts';

const JUDGE = join(import.meta.dirname, '..', '..', 'dist', 'judge.cjs');
const ROUNDS = 2000;

const READ_ARRAY = `#include <stdio.h>
int main(void) {
  int n, a[10], best;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", a + i);
  best = a[0];`;

/** The largest sum of a subarray, found in two ways. */
const PROGRAMS = {
  gen: `#include <stdio.h>
#include <stdlib.h>
int main(int argc, char **argv) {
  srand(atoi(argv[1]));
  int n = 1 + rand() % 10;
  printf("%d\\n", n);
  while (n--) printf("%d%c", rand() % 41 - 20, n ? ' ' : '\\n');
}`,
  fast: `${READ_ARRAY}
  for (int i = 0, sum = 0; i < n; i++) if ((sum = a[i] + (sum > 0 ? sum : 0)) > best) best = sum;
  printf("%d\\n", best);
}`,
  brute: `${READ_ARRAY}
  for (int i = 0; i < n; i++) for (int j = i, sum = 0; j < n; j++) if ((sum += a[j]) > best) best = sum;
  printf("%d\\n", best);
}`,
};

const USUAL_LOOP = `for ((seed = 1; seed <= ${ROUNDS}; seed++)); do
  ./gen $seed > input
  ./fast < input > output
  ./brute < input > answer
  diff -w output answer || exit 1
done`;

/** The judge's time includes its start-up. Neither side's includes compiling. */
export async function measure(): Promise<Ratio[]> {
  const cwd = mkdtempSync(join(tmpdir(), 'judge-bench-'));
  const run = execa({ cwd, env: { NODE_EXTRA_CA_CERTS: undefined } });
  try {
    for (const [name, source] of Object.entries(PROGRAMS)) {
      writeFileSync(join(cwd, `${name}.c`), source);
      await run('cc', ['-O2', '-w', `${name}.c`, '-o', name]);
    }
    const jobs = Math.min(2, availableParallelism());
    const args = `stress ./fast --generator ./gen --against ./brute --runs ${ROUNDS} --jobs ${jobs}`.split(
      ' ',
    );
    const { judge, loop } = await timeInTurn(
      { judge: () => run(process.execPath, [JUDGE, ...args]), loop: () => run('bash', ['-c', USUAL_LOOP]) },
      3,
    );
    const rate = (ms: number) => Math.round((ROUNDS * 1000) / ms);
    return [
      {
        work: `Stress rounds a second, three tiny C programs on ${jobs === 2 ? 'two cores' : 'one core'}`,
        baseline: 'a bash loop with diff',
        ratio: loop / judge,
        required: jobs === 2 ? { atLeast: 1.5 } : undefined,
        detail: `${rate(judge)} against ${rate(loop)}, over ${ROUNDS} rounds`,
      },
    ];
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
