import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, judge, judgeRun } from '../../dev/testing/cli.ts';
import { casesText } from '../../dev/testing/programs.ts';

test('a split run writes the output in order, which is then not taken for the answer', async () => {
  const folder = folderWith({
    'sample.in': '2\n1\n2\n',
    'large.in': '4\n7\n100\n9\n10\n',
    'a.sh': 'read -r _; i=0; while read -r n; do echo "Case #$((i += 1)): $n"; done',
  });
  const { stdout } = await judge(folder, 'solve large.in a.sh -o large.out --split -j 1'.split(' '));
  expect(stdout).toContain('Wrote large.out');
  expect(readFileSync(join(folder, 'large.out'), 'utf8')).toBe(casesText(4, (n) => [7, 100, 9, 10][n - 1]));
  expect((await judgeRun(folder, ['large.in', 'a.sh'])).test.hints).toEqual([
    expect.stringContaining('Add large.ans'),
  ]);
});
