import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../../dev/testing/cli.ts';
import { doubling } from '../../dev/testing/generated.ts';
import { type Files, failingOn, MODERN, sh } from '../../dev/testing/packages.ts';
import { lacks } from '../../dev/testing/toolchains.ts';
import { UnavailableError, UsageError } from '../../model/errors.ts';
import { statementFiles } from '../../report/exported-statement.ts';
import { run } from '../run/run.ts';
import { verify } from '../verify/verify.ts';
import { exportProblem } from './export.ts';

const echoes = (...names: string[]) =>
  Object.fromEntries(names.flatMap((name) => ['in', 'out'].map((end) => [`${name}.${end}`, `${name}\n`])));
const newZip = () => join(folderWith(), 'task.zip');
const exportTo = (output: string, problem: string) =>
  exportProblem({ problem, output }, () => {}, statementFiles);

async function exported(files: Files) {
  const [problem, zip] = [folderWith(files), newZip()];
  await exportTo(zip, problem);
  const entries = Object.entries(unzipSync(readFileSync(zip)));
  return {
    problem,
    zip,
    texts: Object.fromEntries(entries.map(([name, bytes]) => [name, Buffer.from(bytes).toString()])),
  };
}

/** The verdict and the points of each solution, which must be the same before and after. */
async function judgedAlike(files: Files, solutions: Files) {
  const { problem, zip } = await exported(files);
  const folder = folderWith(solutions);
  const resultsOn = async (target: string) =>
    (await run({ targets: [target, ...Object.keys(solutions).map((name) => join(folder, name))] })).map(
      ({ verdict, score }) => (score ? `${verdict} ${score.earned}/${score.possible}` : verdict),
    );
  const before = await resultsOn(problem);
  expect(await resultsOn(zip)).toEqual(before);
  return before;
}

test.each([
  [256, { 'b.py': '# expect: AC\n' }, ['accepted/b.py', 'other/a.js']],
  [1024, { 'b.py': '# expect: AC\n' }, ['accepted/a.js', 'accepted/b.py']],
  [256, {}, ['accepted/a.js']],
])('under %d MB and beside %j, the submissions are %j', async (memory, others, expected) => {
  const settings = { 'problem.yaml': `limits: { memory: ${memory} }`, 'a.js': '// expect: AC\n' };
  const { texts } = await exported({ ...echoes('1'), ...settings, ...others });
  expect(Object.keys(texts).flatMap((name) => /^submissions\/(.*)/.exec(name)?.[1] ?? [])).toEqual(expected);
});

describe.skipIf(await lacks('python'))('read back, a package is judged alike', () => {
  test('with sets, where a failed sample costs the verdict and no points', async () => {
    const files = {
      ...echoes('sample', 'a1', 'a2', 'b'),
      'problem.yaml': 'sets: { a: { points: 2.5 }, b: { points: 7 } }',
    };
    const solutions = {
      right: failingOn(),
      a: failingOn('a2'),
      sample: failingOn('sample'),
      junk: sh('echo'),
    };
    expect(await judgedAlike(files, solutions)).toEqual(['AC 9.5/9.5', 'WA 7/9.5', 'WA 9.5/9.5', 'WA 0/9.5']);
  });

  test('with points for each test', async () => {
    const files = { ...echoes('a', 'b', 'c', 'd'), 'problem.yaml': 'per_test: true' };
    expect(await judgedAlike(files, { mine: failingOn('a') })).toEqual(['WA 75/100']);
  });

  test('with line breaks, letter case and a tolerance', async () => {
    const files = { '1.in': '', '1.out': 'Yes\n0.5 7\n', 'problem.yaml': 'tolerance: 0.01' };
    const printing = (text: string) => sh(`printf '${text}'`);
    const solutions = {
      near: printing('Yes\\n\\n0.51  7'),
      flat: printing('Yes 0.5 7'),
      lower: printing('yes\\n0.5 7'),
    };
    expect(await judgedAlike(files, solutions)).toEqual(['AC', 'WA', 'WA']);
  });

  test.for([
    ['testlib', sh('[ "$(cat $2)" = 4 ] || { echo wrong answer >&2; exit 1; }')],
    ['cms', sh('[ "$(cat $3)" = 4 ] && echo 1.0 || echo 0.5')],
    ['sinol', sh('[ "$(cat $2)" = 4 ] && echo OK || echo WRONG')],
    ['kattis', sh('[ "$(cat)" = 4 ] && exit 42 || exit 43')],
  ])('with a %s checker', async ([convention, check = '']) => {
    const files = {
      ...echoes('1'),
      check,
      'problem.yaml': `checker: { file: check, convention: ${convention} }`,
    };
    expect(await judgedAlike(files, { four: sh('echo 4'), echo: sh('cat') })).toEqual(['AC', 'WA']);
  });

  test('with a testlib interactor', async () => {
    const talk = sh('cat $1; read reply; [ "$reply" = "$(cat $1)" ] || { echo wrong answer >&2; exit 1; }');
    const files = { '1.in': 'x\n', talk, 'problem.yaml': 'interactor: { file: talk, convention: testlib }' };
    expect(await judgedAlike(files, { right: failingOn(), wrong: failingOn('x') })).toEqual(['AC', 'WA']);
  });

  test('with a function, whatever its solution prints', async () => {
    const files = { '1.in': '1\n[2]\n', '1.out': 'Case #1: [2,2]\n', 'problem.yaml': 'function: pairOf' };
    const solutions = {
      'a.py': 'def pair_of(n):\n    print(n)\n    return [n, n]\n',
      'b.js': 'function pairOf(n) { console.log(n); return [n, n]; }\n',
      'c.js': 'export const pairOf = (n) => [n, true];\n',
    };
    expect(await judgedAlike(files, solutions)).toEqual(['AC', 'AC', 'WA']);
  });

  test('with its generated tests, its validator, its solutions and its statement', async () => {
    const { zip, texts } = await exported({
      ...doubling('  a: { generate: { seed: 1, count: 2 } }\n  b: { generate: { seed: 5 } }\n'),
      'wrong.sh': '# expect: WA\necho 0\n',
      'statement.md': '# Twice\n\n## Input\n\n50% of `a_i`, with $a_i < 2$.\n',
    });
    const findings = await verify({ problem: zip });
    expect(findings.filter(({ status }) => status !== 'ok')).toEqual([]);
    expect(findings.map(({ topic }) => topic).filter((topic) => /inputs|attempt/.test(topic))).toHaveLength(
      3,
    );
    expect(texts['problem_statement/problem.en.tex']).toContain(
      '\\section*{Input}\n\n50\\% of \\texttt{a\\_i}, with $a_i < 2$.',
    );
  });
});

test("the statement's page shows no secret test", async () => {
  const { texts } = await exported({ ...echoes('sample-shown', 'hidden-one'), 'statement.md': 'Echo.' });
  expect(texts['problem.html']).not.toContain('hidden-one\n');
});

test('a Kattis package keeps its version, and gets tests for its generators', async () => {
  const { texts } = await exported({
    'problem.yaml': MODERN,
    'generators/generators.yaml':
      'data: { secret: { test_group.yaml: { args: [x] }, data: [{ a: say 3 }] } }',
    'generators/say': sh('echo $1'),
    'submissions/accepted/echo': sh('cat'),
  });
  expect(texts).toEqual({
    ...{
      'problem.yaml': MODERN,
      'domjudge-problem.ini': 'timelimit = 5\n',
      'submissions/accepted/echo': sh('cat'),
    },
    ...{
      'data/secret/1-a.in': '3\n',
      'data/secret/1-a.ans': '3\n',
      'data/secret/test_group.yaml': 'args:\n  - x\n',
    },
  });
});

test.for([
  [{ 'problem.yaml': 'input_file: cows.in' }, UsageError],
  [
    { 'problem.yaml': 'sets: { a: { limits: { time_limit: 1 } }, b: { limits: { time_limit: 2 } } }' },
    UsageError,
  ],
  [{ 'problem.yaml': 'checker: check', check: sh('# quitp(3)') }, UsageError],
  [{ 'problem.yaml': 'checker: check', check: sh('exit 0') }, UnavailableError],
  [{ 'c.in': 'no answer' }, UnavailableError],
] as const)('%j is refused, and nothing is written', async ([files, kind]) => {
  const zip = newZip();
  await expect(exportTo(zip, folderWith({ ...echoes('a', 'b'), ...files }))).rejects.toThrow(kind);
  expect(existsSync(zip)).toBe(false);
});

test('a file that is there is left as it is', async () => {
  const zip = join(folderWith({ 'task.zip': 'mine' }), 'task.zip');
  await expect(exportTo(zip, folderWith(echoes('a')))).rejects.toMatchObject({
    advice: { kind: 'replace-it' },
  });
  expect(readFileSync(zip, 'utf8')).toBe('mine');
});
