import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { JUDGE } from '../testing/cli.ts';
import { type Ratio, timeInTurn } from './ratio.ts';

const TESTS = 200;
const ALLOWED_MS = 10;
const SUM = '#include <stdio.h>\nint main() { int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a + b); }\n';

/** What `--sandbox` adds to each test, on one job and with the build in the cache. */
export async function measure(): Promise<Ratio[]> {
  const folder = mkdtempSync(join(tmpdir(), 'jamjudge-bench-'));
  try {
    writeFileSync(join(folder, 'sum.c'), SUM);
    for (let number = 1; number <= TESTS; number++) {
      writeFileSync(join(folder, `${number}.in`), `${number} 1\n`);
      writeFileSync(join(folder, `${number}.out`), `${number + 1}\n`);
    }
    const run = (...flags: string[]) =>
      execFileSync(process.execPath, [JUDGE, 'run', 'sum.c', '--jobs', '1', '--json', ...flags], {
        cwd: folder,
      });
    const { ordinary, confined } = await timeInTurn(
      { ordinary: () => run(), confined: () => run('--sandbox') },
      5,
    );
    const extraMs = (confined - ordinary) / TESTS;
    return [
      {
        work: 'the time that --sandbox adds to a test',
        baseline: `${ALLOWED_MS} ms`,
        ratio: extraMs / ALLOWED_MS,
        required: { atMost: 1 },
        detail: `${extraMs.toFixed(1)} ms: ${TESTS} tests of a C program take ${confined.toFixed(0)} ms with it and ${ordinary.toFixed(0)} ms without`,
      },
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
