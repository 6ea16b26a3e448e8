import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, judge, judgeRun } from '../dev/testing/cli.ts';
import { filesBelow } from '../files/listing.ts';

test("a case saved from a package stays under the package's checker", async () => {
  const folder = folderWith({
    'p/problem.yaml': 'validation: custom',
    'p/data/secret/1.in': '2\n5\n6\n',
    'p/data/secret/1.ans': 'Case #1: any\nCase #2: any\n',
    'p/output_validators/v.sh': 'grep bad | cut -d: -f1 | grep . > "$3/judgemessage.txt" && exit 43; exit 42',
    'right.sh': 'read t; for n in $(seq $t); do echo "Case #$n: other"; done',
    'wrong.sh':
      'read t; for n in $(seq $t); do read x; echo "Case #$n: $([ $x = 6 ] && echo bad || echo other)"; done',
  });
  const { stdout } = await judge(folder, ['run', 'p', 'wrong.sh', '--save']);
  expect(stdout).toMatch(
    /Input of case #2:\n +6\n +Its output:\n +Case #2: bad\n +The answer file has:\n +Case #2: any\n/,
  );
  expect(filesBelow(join(folder, 'p'))).toHaveLength(4);

  const { results } = await judgeRun(folder, ['p', 'right.sh', 'wrong.sh', '--set', 'saved']);
  expect(results.map(({ tests }) => tests.map(({ name, verdict }) => `${name} ${verdict}`))).toEqual([
    ['saved/secret-1-case-2 AC'],
    ['saved/secret-1-case-2 WA'],
  ]);
  const input = /Saved (\S+\.in) /.exec(stdout)[1];
  expect(await judgeRun(folder, [input, 'right.sh'])).toMatchObject({
    exitCode: 2,
    error: expect.stringContaining('--set saved'),
  });
});
