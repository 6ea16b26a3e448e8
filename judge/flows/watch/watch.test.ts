import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, judge, writeFiles } from '../../dev/testing/cli.ts';
import { eventually } from '../../dev/testing/processes.ts';
import { SUM_SH, SUM_TEST } from '../../dev/testing/programs.ts';
import { isFile } from '../../files/listing.ts';

/** Runs `scenario` beside `judge run --watch`, which must then end on Ctrl-C. */
async function watching(files: Record<string, string>, args: string[], scenario) {
  const folder = folderWith(files);
  const running = judge(folder, ['run', ...args, '--watch']);
  let printed = '';
  running.stdout.on('data', (chunk) => {
    printed += chunk;
  });
  const lastRun = () => printed.split(' changed.\n').at(-1);
  const sees = (pattern: RegExp) => eventually(() => expect(lastRun()).toMatch(pattern));
  try {
    await scenario({ folder, sees, save: (changed) => writeFiles(folder, changed) });
  } finally {
    running.kill('SIGINT');
  }
  expect((await running).exitCode).toBe(130);
}

describe.concurrent('--watch', () => {
  test('judges again after a save, a save by renaming, and a removal', () =>
    watching({ ...SUM_TEST, 'a.sh': 'echo 1' }, ['a.sh'], async ({ folder, sees, save }) => {
      await sees(/got 1.*Waiting/s);
      save({ 'a.sh': 'echo 2' });
      await sees(/got 2.*Waiting/s);
      for (const answer of [4, 5]) {
        save({ '.a.sh.swp': `echo ${answer}` });
        renameSync(join(folder, '.a.sh.swp'), join(folder, 'a.sh'));
        await sees(new RegExp(`got ${answer}.*Waiting`, 's'));
      }
      rmSync(join(folder, 'a.sh'));
      await sees(/"a\.sh".*Waiting/s);
      save({ 'a.sh': SUM_SH });
      await sees(/accepted.*Waiting/s);
    }));

  test('goes on when a folder is replaced by another of its name', () =>
    watching({ ...SUM_TEST, 'src/a.sh': 'echo 1' }, ['.', 'src/a.sh'], async ({ folder, sees, save }) => {
      await sees(/got 1.*Waiting/s);
      rmSync(join(folder, 'src'), { recursive: true });
      for (const answer of [2, 4]) {
        save({ 'src/a.sh': `echo ${answer}` });
        await sees(new RegExp(`got ${answer}.*Waiting`, 's'));
      }
    }));

  test('follows what the solution imports, through a compile error', () =>
    watching(
      {
        ...SUM_TEST,
        'a.ts': "import { n } from './lib/n.ts'; console.log(n);",
        'lib/n.ts': 'export const n = 1;',
      },
      ['a.ts'],
      async ({ sees, save }) => {
        await sees(/got 1.*Waiting/s);
        save({ 'lib/n.ts': 'export const = ;' });
        await sees(/compile error.*Waiting/s);
        save({ 'lib/n.ts': 'export const n = 3;' });
        await sees(/accepted.*Waiting/s);
      },
    ));

  test('picks up new tests, and starts with the one that failed last', () =>
    watching({ ...SUM_TEST, 'a.sh': SUM_SH }, ['a.sh'], async ({ sees, save }) => {
      await sees(/1\/1 test.*Waiting/s);
      save({ '2.out': '5', '2.in': '2 2' });
      await sees(/WA +2 .*Waiting/s);
      save({ '2.out': '4' });
      await sees(/AC +2 .*AC +1 .*Waiting/s);
    }));

  test('picks up a test of any naming, in a new folder too', () =>
    watching({ 'in1.txt': '1 2', 'out1.txt': '3', 'a.sh': SUM_SH }, ['a.sh'], async ({ sees, save }) => {
      await sees(/1\/1 test.*Waiting/s);
      save({ 'in2.txt': '2 2' });
      await sees(/1\/2 tests.*Waiting/s);
      save({ 'ans2.txt': '4' });
      await sees(/2\/2 tests.*Waiting/s);
      save({ 'tests/out/3.txt': '6', 'tests/in/3.txt': '3 3' });
      await sees(/3\/3 tests.*Waiting/s);
    }));

  test('cancels the run under way', () =>
    watching(
      { ...SUM_TEST, 'a.sh': 'touch "$0.started"; sleep 25' },
      ['a.sh', '-t', '20'],
      async ({ folder, sees, save }) => {
        await eventually(() => expect(isFile(join(folder, 'a.sh.started'))).toBe(true));
        save({ 'a.sh': SUM_SH });
        await sees(/accepted.*Waiting/s);
      },
    ));
});
