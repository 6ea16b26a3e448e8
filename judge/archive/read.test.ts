import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { archiveProblem, LIMITS } from '../dev/testing/archive.ts';
import { folderWith, writeFiles } from '../dev/testing/cli.ts';
import { refusal } from '../dev/testing/refusal.ts';
import { lacks } from '../dev/testing/toolchains.ts';
import { run } from '../flows/run/run.ts';
import { fileRuleOf } from '../model/task.ts';
import { readArchiveProblem } from './read.ts';

const read = (parts) => readArchiveProblem(folderWith(archiveProblem(parts)));
const judged = async (folder, command) => (await run({ targets: [folder], command, jobs: 1 }))[0];
const verdicts = (result) => result.tests.map((test) => test.verdict);
const TWO_SETS = `${LIMITS}<h4>Test set 1</h4><h4>Test set 2</h4>Time limit: 9 seconds.`;
const ERROR = `${LIMITS} Mind an absolute or relative error of 10<sup>-6</sup>.`;

describe('comparing', () => {
  test.each([
    [LIMITS, '10000000', '10000001', 'WA'],
    [LIMITS, '0042', '42', 'WA'],
    [LIMITS, '1.5', '1.50', 'WA'],
    [LIMITS, 'YES', ' yes\r\n', 'AC'],
    [`${LIMITS} The judge is case-sensitive.`, 'YES', 'yes', 'WA'],
    [ERROR, '0.5', '0.50000105', 'AC'],
    [ERROR, '0.5', '0.5000012', 'WA'],
    [ERROR, '2.000', '2', 'AC'],
    [ERROR, '0.5 123456789012', '0.5 1.23456789e11', 'WA'],
  ])('%#: $1 against $2', async (body, answer, output, verdict) => {
    const folder = folderWith(
      archiveProblem({ body, sets: [[`Case #1: ${output}\n`, `Case #1: ${answer}\n`]] }),
    );
    expect((await judged(folder, 'cat')).verdict).toBe(verdict);
  });
});

test.each([
  ['codejam/2017', 'any'],
  ['codejam/2018', 'stated'],
  ['kickstart/2018', 'any'],
  ['codejam_to_io/2019', 'stated'],
])('in %s the files that a solution may open are %s', async (year, kind) => {
  const folder = writeFiles(join(folderWith(), year, 'round_1/echo'), archiveProblem({}));
  expect(fileRuleOf((await readArchiveProblem(folder)).tests[0].task).kind).toBe(kind);
});

test('a set earns its points whatever the samples say', async () => {
  const sets = [
    ['Case #1: 1\n', 'Case #1: 1\n'],
    ['Case #1: 1\n', 'Case #1: 2\n'],
  ];
  const files = { 'data/sample/1.in': 'Case #1: 5\n', 'data/sample/1.ans': 'Case #1: 6\n' };
  const result = await judged(folderWith(archiveProblem({ body: TWO_SETS, sets, files })), 'cat');
  expect(verdicts(result)).toEqual(['WA', 'AC', 'WA']);
  expect(result.score).toMatchObject({ earned: 3, possible: 9 });
});

test('a sample that stands in two places runs once, and a later one under the limit of its set', async () => {
  const names = ['1_input', '1_output', '2_input', '2_output'].map(
    (end) => `problem_statement/e_sample_ts${end}.txt`,
  );
  const files = Object.fromEntries(
    [...names, 'data/sample/1.in', 'data/sample/1.ans'].map((name) => [name, '1\n']),
  );
  const problem = await read({ body: TWO_SETS, files });
  expect(problem.tests.filter(({ set }) => set === 'sample')).toMatchObject([
    { name: 'sample/1', input: expect.stringContaining('1.in'), limits: { timeMs: 5000 } },
    { name: 'sample/2', input: expect.stringContaining('ts2_input'), limits: { timeMs: 9000 } },
  ]);
  expect(problem.notes).toEqual([expect.stringContaining('sample/2 belongs to test set 2')]);
});

test('reads a title that is no valid YAML, and applies the exceptions by title', async () => {
  expect((await read({ name: 'Echo: Part 2' })).title).toBe('Echo: Part 2');
  expect((await read({ name: 'Flattening', body: '' })).tests[0].limits).toEqual({ timeMs: 40_000 });
  const { judging } = (await read({ name: 'gCube', body: 'an absolute error of 10^-6' })).tests[0].task;
  expect(judging.comparison.tolerance.relative).toBe(1.1e-6);
});

describe('missing and split files', () => {
  const withParts = (parts) => ({
    sets: [[undefined, 'Case #1: 12 345\n']],
    files: Object.fromEntries(
      Object.entries(parts).map(([end, text]) => [`data/secret/subtask1/1.in.${end}`, text]),
    ),
  });
  const [part00, part01, part02] = ['Case #', '1: 12 ', '345\n'];

  test('parts are joined', async () => {
    const result = await judged(folderWith(archiveProblem(withParts({ part00, part01, part02 }))), 'cat');
    expect(result).toMatchObject({ verdict: 'AC', complete: true });
  });

  test.each([
    [{ part01, part02 }, '1.in.part00'],
    [{ part00, part02 }, '1.in.part01'],
    [{ part00, part01 }, '1.in.part02'],
    [{ part00 }, '1.in.part01'],
    [{}, '1.in'],
  ])('%j lacks %s', async (parts, name) => {
    const result = await judged(folderWith(archiveProblem(withParts(parts))), 'echo "Case #1: 12 345"');
    expect(result).toMatchObject({ verdict: 'SK', complete: false, score: { earned: 0, possible: 3 } });
    expect(result.tests[0].message).toContain(`${name} is missing`);
  });

  test('an empty answer accepts nothing', async () => {
    expect((await judged(folderWith(archiveProblem({ sets: [['1\n', '']] })), 'true')).verdict).toBe('SK');
  });

  test('a set that only the statement knows is not forgotten', async () => {
    const result = await judged(folderWith(archiveProblem({ body: TWO_SETS })), 'echo "Case #1: 7"');
    expect(verdicts(result)).toEqual(['AC', 'SK']);
    expect(result.score).toMatchObject({ earned: 3, possible: null });
  });

  test('a lost checker is not replaced by a comparison', async () => {
    const { tests } = await read({ validation: 'custom' });
    expect(tests[0].missing).toContain('output_validators/validator is missing');
  });

  test.each(['problem.yaml', 'problem_statement/problem.html'])('an emptied %s is refused', async (name) => {
    await expect(read({ files: { [name]: '' } })).rejects.toThrow(refusal(name));
  });

  test('a lost problem.yaml is named', async () => {
    const folder = folderWith(archiveProblem({}));
    rmSync(join(folder, 'problem.yaml'));
    await expect(readArchiveProblem(folder)).rejects.toThrow(refusal('problem.yaml'));
  });
});

describe.skipIf(await lacks('cpp'))('compiled judges', () => {
  const withJudge = (validation, main) =>
    folderWith(
      archiveProblem({
        validation,
        body: validation === 'custom' ? LIMITS : TWO_SETS,
        sets: validation === 'custom' ? undefined : [],
        files: {
          'output_validators/validator/judge.cc': `#include <stdio.h>\nint main(int, char** arg) { char word[99] = ""; ${main} }`,
        },
      }),
    );

  test('a checker rules by its exit code and its last words', async () => {
    const folder = withJudge(
      'custom',
      `int code; fscanf(fopen(arg[2], "r"), "%d %98[^\\n]", &code, word); fprintf(stderr, "seed 1\\n%s\\n", word); return code;`,
    );
    const rule = async (output) => (await judged(folder, `echo '${output}'`)).tests[0];
    expect(await rule('0')).toMatchObject({ verdict: 'AC' });
    expect(await rule('1 Case #3: too long')).toMatchObject({ verdict: 'WA', message: 'Case #3: too long' });
    expect(await rule('1 Cannot read JUDGE_ERROR!')).toMatchObject({ verdict: 'WA' });
    for (const output of [
      '2',
      '0 JUDGE_ERROR! lost',
      '1 Case #1: JUDGE_ERROR',
      '1 Exception in thread "main"',
    ]) {
      expect(await rule(output)).toMatchObject({ verdict: 'JE' });
    }
  });

  test('a judge gets its set, and one that always exits with 0 rules by its status file', async () => {
    const folder = withJudge(
      'custom interactive',
      `puts(arg[1]); fflush(stdout); if (scanf("%98s", word) == 1) fprintf(fopen(arg[2], "w"), "status: %s\\nstatus_message: 'it\\\\'s off'\\n", word);`,
    );
    const bySet = await judged(folder, 'read set; [ $set = 0 ] && echo VALID || echo INVALID');
    expect(bySet.tests).toMatchObject([{ verdict: 'AC' }, { verdict: 'WA', message: "it's off" }]);
    expect(bySet.score).toBeNull();
    for (const command of ['echo INTERNAL_JUDGE_ERROR', 'true']) {
      expect(verdicts(await judged(folder, command))).toEqual(['JE', 'JE']);
    }
  });
});

test.skipIf(await lacks('python'))('a Python 2 checker gives its reason', async () => {
  const checker = `import sys
result = None if file(sys.argv[2]).read().split()[-1] == str(15 / 2) else "Case #1: not seven"
if result:
  print >>sys.stderr, result
  sys.exit(1)
`;
  const files = { 'output_validators/validator/custom_judge.py': checker };
  const folder = folderWith(archiveProblem({ validation: 'custom', files }));
  expect((await judged(folder, 'echo 7')).verdict).toBe('AC');
  expect((await judged(folder, 'echo 8')).tests[0]).toMatchObject({
    verdict: 'WA',
    message: 'Case #1: not seven',
  });
});
