import { describe, expect, test } from 'vitest';
import { folderWith, judgeRun } from '../dev/testing/cli.ts';
import { sh } from '../dev/testing/packages.ts';
import { lacksSandbox } from '../dev/testing/sandbox.ts';

const FILES = {
  '1.in': '',
  waits: sh('echo 1; echo 2; exec >&-; read sum; [ "$sum" = 3 ]'),
  leaves: sh('exec >&-; exit 1'),
  adds: sh('sum=0; while read n; do sum=$((sum + n)); done; echo $sum'),
  errs: sh('cat >/dev/null; echo 4; sleep 20'),
  crashes: sh('cat >/dev/null; exit 9'),
};

describe.concurrent.for([
  { name: 'the supervisor', flags: [] },
  { name: 'a transcript', flags: ['--transcript', 'talk.txt'] },
  { name: 'the sandbox', flags: ['--sandbox'], skip: await lacksSandbox() },
  { name: 'no supervisor', flags: [], env: { JUDGE_SUPERVISOR_FLAGS: '--no-such-flag' } },
])('with $name, an interactor that closes its output', ({ flags, skip, env }) => {
  const verdicts = async (interactor: string, ...solutions: string[]) => {
    const args = ['1.in', ...solutions, '--interactor', interactor, ...flags];
    const { results, error } = await judgeRun(folderWith(FILES), args, { env });
    return error ?? results.map((result) => result.verdict);
  };

  test.skipIf(skip)('ends the input of the solution, and the first to fail decides', async () => {
    expect(await verdicts('waits', 'adds', 'errs', 'crashes')).toEqual(['AC', 'WA', 'RE']);
  });

  test.skipIf(skip)('on its way out has ruled before the solution can react', async () => {
    expect(await verdicts('leaves', 'crashes')).toEqual(['WA']);
  });
});
