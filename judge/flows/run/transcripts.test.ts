import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, judge } from '../../dev/testing/cli.ts';

const FILES = {
  '1.in': '',
  'ask.sh':
    'for n in 1 2; do echo "double $n"; read got; [ "$got" = $((2 * n)) ] || { echo "wrong answer not $got" >&2; exit 1; }; done',
  'right.sh': 'for _ in 1 2; do read word n; echo $((2 * n)); done',
  'wrong.sh': 'for _ in 1 2; do read word n; echo 2; done',
};
const run = (folder: string, ...args: string[]) => judge(folder, ['run', '--interactor', 'ask.sh', ...args]);

describe.concurrent('an interactive run', () => {
  test('is recorded in a file, which a later run may replace', async () => {
    const folder = folderWith(FILES);
    for (const _ of [1, 2])
      expect((await run(folder, 'right.sh', '--transcript', 'said.txt')).exitCode).toBe(0);
    expect(readFileSync(join(folder, 'said.txt'), 'utf8')).toMatch(
      /"right.sh" on "1": AC\n< double 1\n> 2\n< double 2\n> 4\n$/,
    );
  });

  test("is never recorded over a user's file", async () => {
    const folder = folderWith(FILES);
    expect((await run(folder, 'right.sh', '--transcript', 'wrong.sh')).exitCode).toBe(2);
    expect(readFileSync(join(folder, 'wrong.sh'), 'utf8')).toBe(FILES['wrong.sh']);
  });

  test('is shown in the report by --transcript alone', async () => {
    expect((await run(folderWith(FILES), 'right.sh', '--transcript')).stdout).toMatch(
      /interactor: double 2\n +solution: +4\n/,
    );
  });

  test('that fails shows its last exchanges unasked', async () => {
    const { stdout } = await run(folderWith(FILES), 'wrong.sh');
    expect(stdout).toMatch(
      /wrong answer not 2\n.*interactor: double 2\n +solution: +2\n.*second, recorded run/s,
    );
  });
});
