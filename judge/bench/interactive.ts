import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { type Ratio, timeInTurn } from './ratio.ts';

const ROUND_TRIPS = 100_000;
const JUDGE = fileURLToPath(new URL('../../dist/judge.cjs', import.meta.url));

const SOURCES = {
  interactor: `#include <stdio.h>
int main(void) {
  for (int asked = ${ROUND_TRIPS}, reply; asked > 0; asked--) {
    printf("%d\\n", asked);
    fflush(stdout);
    if (scanf("%d", &reply) != 1 || reply != -asked) return 1;
  }
  puts("0");
}`,
  solution: `#include <stdio.h>
int main(void) {
  for (int asked; scanf("%d", &asked) == 1 && asked > 0; fflush(stdout)) printf("%d\\n", -asked);
}`,
};

/** The whole of `judge run`, its start-up included, beside the same two executables under a shell. */
export async function measure(): Promise<Ratio[]> {
  const cwd = mkdtempSync(join(tmpdir(), 'jamjudge-bench-'));
  const inFolder = execa({ cwd, env: { NODE_EXTRA_CA_CERTS: undefined } });
  try {
    for (const [name, input] of Object.entries(SOURCES)) await inFolder({ input })`cc -O2 -x c - -o ${name}`;
    writeFileSync(join(cwd, '1.in'), '\n');
    await inFolder`mkfifo back`;
    const { judged, joined } = await timeInTurn(
      {
        judged: () => inFolder`${process.execPath} ${JUDGE} run . ./solution --interactor ./interactor -t 60`,
        joined: () => inFolder`sh -c ${'./solution < back | ./interactor > back'}`,
      },
      7,
    );
    return [
      {
        work: `${ROUND_TRIPS.toLocaleString('en')} interactive round trips`,
        baseline: 'two programs joined by a FIFO',
        ratio: judged / joined,
        required: { atMost: 1.2 },
        detail: `${Math.round(judged)} ms against ${Math.round(joined)} ms`,
      },
    ];
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
