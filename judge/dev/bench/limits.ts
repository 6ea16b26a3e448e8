import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { median } from 'simple-statistics';
import { formatDuration, formatMemory } from '../../model/wording.ts';
import { parseUsage, USAGE_FORMAT, type Usage } from './gnu-time.ts';
import { type Ratio, timeInTurn } from './ratio.ts';
import { JUDGE, onWorkbench, timeRatio, type Workbench } from './workbench.ts';

// How exact the limits and the measurements are.

const ENDLESS_C =
  '#include <unistd.h>\nint main(void) { alarm(10); for (volatile int turn = 0;; turn++) {} }\n';
/** Works for about a second, since GNU time cuts user and system time down to whole 10 ms. */
const WORKER_C = `#include <stdio.h>
#include <stdlib.h>
int main(void) {
  volatile char *block = malloc(100 << 20);
  for (long at = 0; at < 100 << 20; at += 4096) block[at] = 1;
  unsigned long state = 1;
  for (long turn = 0; turn < 2000000000; turn++) state = state * state + 12345;
  puts(state ? "3" : "4");
}
`;

async function endlessLoop(bench: Workbench): Promise<Ratio> {
  const { judge } = await timeInTurn(
    { judge: () => bench.run([...JUDGE, 'run', 'endless.c', '-t', '1'], 1) },
    5,
  );
  return {
    work: 'an endless loop under a 1 s limit',
    baseline: 'the limit',
    aim: 1.25,
    ...timeRatio(judge, 1000),
  };
}

function agreement(bench: Workbench): Ratio[] {
  bench.compile({ worker: WORKER_C });
  // Both measure the same run: two runs differ by more than the bound where the CPU is shared.
  const command = `/usr/bin/time -f '${USAGE_FORMAT}' -o usage ./worker`;
  const rounds = Array.from({ length: 5 }, () => {
    const { stdout } = bench.run([...JUDGE, 'run', '--command', command, '--json']);
    const ours: Usage = JSON.parse(stdout).results[0].tests[0];
    return { ours, theirs: parseUsage(readFileSync(join(bench.folder, 'usage'), 'utf8')) };
  });
  const compare = (figure: keyof Usage, name: string, format: (value: number) => string): Ratio => {
    const ours = median(rounds.map((round) => round.ours[figure]));
    const theirs = median(rounds.map((round) => round.theirs[figure]));
    return {
      work: `reported ${name}, larger figure over smaller`,
      baseline: '/usr/bin/time',
      required: { atMost: 1.05 },
      ratio: Math.max(ours / theirs, theirs / ours),
      detail: `${format(ours)} against ${format(theirs)}`,
    };
  };
  return [compare('cpuMs', 'CPU time', formatDuration), compare('memoryMb', 'memory', formatMemory)];
}

export function measure(): Promise<Ratio[]> {
  return onWorkbench(async (bench) => {
    bench.write({ '1.in': '', '1.out': '3\n', 'endless.c': ENDLESS_C });
    return [await endlessLoop(bench), ...agreement(bench)];
  });
}
