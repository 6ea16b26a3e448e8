import { writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../../dev/testing/cli.ts';
import { cmsTests, ECHO, ON_STREAMS, pointsOf, SHARE_CHECKER } from '../../dev/testing/olympiad.ts';
import { failingOn, findingsOn, judgeIn, judgeMine, sh } from '../../dev/testing/packages.ts';
import { readFolder } from '../locate.ts';

const ABC = { 'task.yaml': ON_STREAMS, ...cmsTests('a', 'b', 'c') };
const NAMED =
  '#ST: 10\n#STNAME: one\na\n#ST: 30\n#STNAME: two\n#STDEP: one\nb # a comment\n#ST: 60\n#STNAME: three\n#STDEP: two\nc\n';

describe('points', () => {
  test.each([
    ['a', 'one=0 two=0 three=0 total 0/100'],
    ['b', 'one=10 two=0 three=0 total 10/100'],
    ['c', 'one=10 two=30 three=0 total 40/100'],
  ])('a subtask has the tests of those that it depends on: wrong on %s', async (word, points) => {
    const result = await judgeMine({ ...ABC, 'gen/GEN': NAMED, mine: failingOn(word) });
    expect(pointsOf(result)).toBe(points);
    expect(result.score.sets[2]).toMatchObject({
      tests: { accepted: 2, total: 3 },
      firstFailure: { verdict: 'WA' },
    });
  });

  test('choosing a subtask takes the tests that it shares', async () => {
    const { tests } = await judgeMine({ ...ABC, 'gen/GEN': NAMED, mine: ECHO }, { sets: ['two'] });
    expect(tests.map(({ name }) => name)).toEqual(['000', '001']);
  });

  test.each([
    ['', 'all=56.25 total 56/100'],
    ['score_precision: 1', 'all=56.25 total 56.2/100'],
    ['score_type: Sum\nscore_type_parameters: 4', 'all=9 total 9/16'],
    ['score_type: GroupMin\nscore_type_parameters: [[40, 3], [60, 1]]', '0=10 1=30 total 40/100'],
    ['score_type: GroupMul\nscore_type_parameters: [[80, "00[13]"], [20, "000"]]', '0=20 1=20 total 40/100'],
  ])('shares add up by "%s"', async (keys, points) => {
    const files = { ...cmsTests('1', '0.5', '0.25', '0.5'), 'check/checker': SHARE_CHECKER, mine: ECHO };
    expect(pointsOf(await judgeMine({ ...files, 'task.yaml': ON_STREAMS + keys }))).toBe(points);
  });
});

test.each([
  ['  1\\t 2 \\n\\n3\\n\\n', 'AC'],
  ['1 2\\n3', 'WA'],
  ['\\n1 2\\n\\n3', 'WA'],
  ['1\\n2\\n\\n3', 'WA'],
])('without a checker, "%s" is %s, as blank lines count and spaces do not', async (printed, verdict) => {
  const files = { 'task.yaml': ON_STREAMS, ...cmsTests('1 2\n\n3'), mine: sh(`printf '${printed}'`) };
  expect((await judgeMine(files)).verdict).toBe(verdict);
});

test('a solution uses input.txt and output.txt unless the task says otherwise', async () => {
  const folder = folderWith({
    ...ABC,
    'task.yaml': 'time_limit: 2',
    files: sh('cp input.txt output.txt'),
    streams: ECHO,
  });
  expect((await judgeIn(folder, 'files')).verdict).toBe('AC');
  expect((await judgeIn(folder, 'streams')).verdict).toBe('WA');
});

test('a model solution that ignores those files gives no answers', async () => {
  const files = { 'task.yaml': 'time_limit: 2', 'input/input0.txt': 'a\n', 'sol/solution.sh': ECHO };
  expect(await judgeMine({ ...files, mine: sh(':') })).toMatchObject({ verdict: 'SK', complete: false });
});

test('a test that is counted and not there is missing', async () => {
  const result = await judgeMine({ ...ABC, 'task.yaml': `${ON_STREAMS}n_input: 4`, mine: ECHO });
  expect(result).toMatchObject({ verdict: 'SK', complete: false, score: { earned: 75 } });
});

test.each([
  ['GEN', '#ST: 40\r\n#COPY: gen/sample.txt\r\n\r\n# no test\r\n#ST: 60\r\nb\r\n'],
  [
    'cases.gen',
    ': GEN word gen/generator.sh W\n: SUBTASK 40\n: COPY gen/sample.txt\n: SUBTASK 60\n: RUN word "b"\n',
  ],
])('tests are made from gen/%s', async (name, text) => {
  const programs = { 'gen/generator.sh': sh('echo $1'), 'gen/sample.txt': 'a\n', 'sol/solution.sh': ECHO };
  const result = await judgeMine({
    'task.yaml': ON_STREAMS,
    [`gen/${name}`]: text,
    ...programs,
    mine: failingOn('b'),
  });
  expect(pointsOf(result)).toBe('0=40 1=0 total 40/100');
});

describe('cases.gen', () => {
  const read = (lines: string) =>
    readFolder(folderWith({ 'task.yaml': ON_STREAMS, 'gen/cases.gen': `: GEN one gen/g.sh N M\n${lines}` }));

  test.each([
    [': CONSTRAINT 1 <= $N <= $M\n: SUBTASK 1\n5 5\n6 5', '"6 5"'],
    [': SUBTASK 1\n: CONSTRAINT $M > 9007199254740992\n1 9007199254740993\n: RUN one 2 -1', '"2 -1"'],
    [': SUBTASK 1\n: CONSTRAINT $N = 1\n1 1\n: SUBTASK 1\n: CONSTRAINT $N < 3\n2 2\n3 3', '"3 3"'],
    [': CONSTRAINT $N != 3', '"$N != 3"'],
  ])('%j is refused for %s', async (lines, cause) => {
    await expect(read(lines)).rejects.toThrow(cause);
  });

  test('the first generator and validator are the default, and a constraint needs integers', async () => {
    const { tests } = await read(': VAL v gen/v.sh INPUT $ST_NUM\n: CONSTRAINT $N < 1\n: SUBTASK 1\nbig 1');
    expect(tests).toMatchObject([
      { recipe: { generator: { args: ['big', '1'] } }, validators: [{ args: ['/dev/stdin', '0'] }] },
    ]);
  });
});

test("a generator's working folder has the name of the task's", async () => {
  const generator = { 'gen/generator.sh': sh('ls "testo" >&2; basename "$PWD"'), 'gen/GEN': '1' };
  const files = { 'task.yaml': ON_STREAMS, 'testo/testo.tex': '', 'sol/solution.sh': ECHO, ...generator };
  const folder = folderWith(files);
  writeFileSync(`${folder}/mine.sh`, `echo ${basename(folder)}`);
  expect((await judgeIn(folder, 'mine.sh')).verdict).toBe('AC');
});

test('a generator finds the statement, and the files that it is given', async () => {
  const generator = { 'gen/generator.sh': sh('echo $(cat "testo/testo.tex" $1)'), 'gen/GEN': 'gen/word.txt' };
  const files = { 'testo/testo.tex': 'a\n', 'gen/word.txt': 'b\n', 'sol/solution.sh': ECHO };
  const result = await judgeMine({ 'task.yaml': ON_STREAMS, ...generator, ...files, mine: sh('echo a b') });
  expect(result.verdict).toBe('AC');
});

test('verify holds solutions to their @check comments, and gives the validator its subtask', async () => {
  const checked = (checks: string) => `${failingOn('b')}# @check-accepted: one\n# ${checks}\n`;
  const findings = await findingsOn({
    ...ABC,
    'gen/GEN': NAMED,
    'gen/valida': sh('[ "$(cat $1)$2" != c3 ]'),
    'sol/solution.sh': ECHO,
    'sol/told.sh': checked('@check-wrong-answer: t*'),
    'sol/untrue.sh': checked('@check-accepted: three'),
  });
  expect(findings.filter((line) => !line.startsWith('ok'))).toEqual([
    expect.stringMatching(/^failed input.input2.txt/),
    expect.stringMatching(/^failed sol.untrue.sh gets WA on subtask three/),
  ]);
});

test.each([
  [{ 'task.yaml': `${ON_STREAMS}score_type: GroupThreshold` }, 'GroupThreshold'],
  [{ 'task.yaml': `${ON_STREAMS}output_only_testcases: "1"` }, 'output_only_testcases'],
  [{ 'check/controller.cpp': '' }, 'controller'],
  [{ 'task.yaml': 'time_limit: soon' }, 'task.yaml:1: time_limit'],
  [{ 'gen/GEN': '#ST: 100\n#STDEP: none\na' }, 'none'],
  [{ 'gen/GEN': '#ST: 50\n#ST: 50\na' }, 'no tests'],
  [{ 'gen/GEN': '#COPY: ../other.txt' }, 'outside'],
  [{ 'gen/GEN': 'a', 'task.yaml': `${ON_STREAMS}n_input: 3` }, 'n_input'],
])('%j is refused', async (files, cause) => {
  await expect(readFolder(folderWith({ ...ABC, ...files }))).rejects.toThrow(cause);
});
