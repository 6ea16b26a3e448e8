import { expect, test } from 'vitest';
import { folderWith } from '../../dev/testing/cli.ts';
import { failingOn, findingsOn, judgeIn, judgeMine, sh } from '../../dev/testing/packages.ts';
import { lacks } from '../../dev/testing/toolchains.ts';
import { sourceOf } from './programs.ts';
import { readPolygonProblem } from './read.ts';

const CHECKER = '<checker type="testlib"><source path="files/check"/></checker>';
const PLAIN_TESTS = '<test sample="true"/><test/><test/>';

function polygon({ judging = '', tests = PLAIN_TESTS, groups = '', assets = CHECKER, rest = '' } = {}) {
  const data = ['a', 'b', 'c'].flatMap((word, index) =>
    ['', '.a'].map((ending) => [`tests/0${index + 1}${ending}`, `${word}\n`]),
  );
  return {
    ...Object.fromEntries(data),
    'files/check': sh('cmp -s "$2" "$3"'),
    mine: failingOn(),
    'problem.xml': `<?xml version="1.0" encoding="utf-8"?>
      <problem short-name="echo">
        <names><name language="russian" value="Эхо"/><name language="english" value="Q &amp; A"/></names>
        <judging ${judging}><testset name="tests">
          <time-limit>2500</time-limit><memory-limit>268435456</memory-limit><test-count>3</test-count>
          <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
          <tests>${tests}</tests><groups>${groups}</groups>
        </testset></judging>
        <assets>${assets}</assets>${rest}
      </problem>`,
  };
}

test('reads the name, the limits and the tests', async () => {
  const problem = await readPolygonProblem(
    folderWith(polygon({ judging: 'input-file="" output-file="stdout"' })),
  );
  expect(problem).toMatchObject({ name: 'echo', title: 'Q & A', scoring: { kind: 'none' } });
  expect(problem.tests.map(({ name, set }) => `${name} ${set}`)).toEqual([
    '01 sample',
    '02 tests',
    '03 tests',
  ]);
  expect(problem.tests[0].limits).toEqual({ timeMs: 2500, memoryMb: 256 });
});

test('holds a solution to the files that it names', async () => {
  const files = polygon({ judging: 'input-file="echo.in" output-file="echo.out"' });
  expect((await judgeMine({ ...files, mine: sh('cp echo.in echo.out') })).verdicts).toBe('AC AC AC');
  expect((await judgeMine(files)).verdicts).toBe('WA WA WA');
});

test('judges with the checker', async () => {
  expect((await judgeMine({ ...polygon(), mine: failingOn('b') })).verdicts).toBe('AC WA AC');
});

test('judges with the interactor, and then the checker', async () => {
  const files = polygon({ assets: `${CHECKER}<interactor><source path="files/talk"/></interactor>` });
  const talk = sh('cat "$1"; read reply; echo $reply > "$2"');
  expect((await judgeMine({ ...files, 'files/talk': talk, mine: failingOn('c') })).verdicts).toBe('AC AC WA');
});

test('names the tests that are absent, and accepts nothing', async () => {
  const { 'tests/02': _input, 'tests/03.a': _answer, ...files } = polygon();
  const result = await judgeMine(files);
  expect(result).toMatchObject({
    verdict: 'SK',
    complete: false,
    notes: [expect.stringContaining('full package')],
  });
  expect(result.tests.map(({ message }) => message?.split('/').at(-1))).toEqual([
    undefined,
    '02 is missing',
    '03.a is missing',
  ]);
});

const GROUPED = '<test group="x" points="10"/><test group="y" points="20.0"/><test group="y" points="40"/>';
const group = (policy: string, inner = '') =>
  `<group name="x" points-policy="each-test"/><group name="y" points-policy="${policy}">${inner}</group>`;
const NEEDS_X = '<dependencies><dependency group="x"/></dependencies>';

test.each([
  [group('each-test'), 'b', 50],
  [group('complete-group'), 'b', 10],
  [group('complete-group'), 'a', 60],
  [group('complete-group', NEEDS_X), 'a', 0],
  [group('complete-group', NEEDS_X), 'none', 70],
])('with %s, failing %s earns %i', async (groups, word, earned) => {
  const { score } = await judgeMine({ ...polygon({ tests: GROUPED, groups }), mine: failingOn(word) });
  expect(score).toMatchObject({ earned, possible: 70, sets: [{ name: 'x' }, { name: 'y', possible: 60 }] });
});

const PERCENT = 'treat-points-from-checker-as-percent="true"';

test.each([
  ['', 'each-test', 5, 'AC', 15],
  ['', 'each-test', 0, 'WA', 0],
  [PERCENT, 'complete-group', 50, 'AC', 35],
  ['', 'complete-group', 5, 'JE', 5],
])(
  "with %j and %s, a checker's %i points give %s and %i",
  async (judging, policy, points, verdict, earned) => {
    const files = polygon({ judging, tests: GROUPED, groups: group(policy) });
    const result = await judgeMine({ ...files, 'files/check': sh(`echo points ${points} >&2; exit 7`) });
    expect(result).toMatchObject({ verdict, score: { earned } });
  },
);

const giving = (points: string) => sh(`echo points ${points} >&2; exit 7`);
const worth = (...points: number[]) =>
  points.map((value, index) => `<test group="${index ? 'y' : 'x'}" points="${value.toFixed(1)}"/>`).join('');

test.each([
  ['0 on a test of a group that has points', '[ $word = b ]', 'AC WA AC', 0],
  ['0 on a test that is worth nothing', '[ $word = a ]', 'AC AC AC', 100],
])('in a complete-group, %s', async (_, condition, verdicts, earned) => {
  const result = await judgeMine({
    ...polygon({ tests: worth(0, 0, 100), groups: group('complete-group') }),
    'files/check': sh(`read word; ${condition} || exit 0; echo points 0 >&2; exit 7`),
  });
  expect(result).toMatchObject({ verdicts, score: { earned, possible: 100 } });
});

test.each(['each-test', 'complete-group'])('in %s, a partly right output earns its share', async (policy) => {
  const files = polygon({ tests: GROUPED, groups: group(policy) });
  const result = await judgeMine({
    ...files,
    'files/check': sh('echo "partially correct (50)" >&2; exit 50'),
  });
  expect(result).toMatchObject({ verdict: 'WA', score: { earned: 35, possible: 70 } });
});

test.each([
  [giving('0'), sh('exit 0'), 'WA', 0],
  [giving('4'), sh('exit 0'), 'AC', 12],
  [giving('4'), giving('9'), 'AC', 12],
  [giving('4'), sh('exit 1'), 'WA', 0],
  [sh('echo "partially correct (100)" >&2; exit 100'), sh('exit 0'), 'AC', 70],
])('the interactor %j and then the checker %j give %s and %i', async (talk, check, verdict, earned) => {
  const assets = `${CHECKER}<interactor><source path="files/talk"/></interactor>`;
  const programs = { 'files/talk': talk, 'files/check': check, mine: sh('cat > /dev/null') };
  const result = await judgeMine({ ...polygon({ tests: GROUPED, assets }), ...programs });
  expect(result).toMatchObject({ verdict, score: { earned } });
});

test("where no test has points, the checker's add up, and are all that a rejected solution needs", async () => {
  const assets = `${CHECKER}<solutions><solution tag="rejected"><source path="mine"/></solution></solutions>`;
  const files = { ...polygon({ tests: worth(0, 0, 0), assets }), 'files/check': giving('2.5') };
  expect(await judgeMine(files)).toMatchObject({ verdict: 'AC', score: { earned: 7.5, possible: null } });
  expect((await judgeMine({ ...files, 'files/check': giving('0') })).verdict).toBe('WA');
  expect(await findingsOn(files)).toContain('ok mine is rejected');
});

test.each([
  ['# checker.group()', '', '--testset tests --group x'],
  ['#include "testlib.h"', 'checker.setGroup(name);', '--testset tests --group x'],
  ['#include "testlib.h"', 'validator.setGroup(name);', 'nothing'],
])('a checker with %j, and %j in testlib.h, is told %s', async (line, header, message) => {
  const programs = {
    'files/check': sh(`${line}\nshift 3; [ $# = 0 ] && set nothing; echo "$@" >&2; exit 1`),
    'files/testlib.h': header,
  };
  expect((await judgeMine({ ...polygon({ tests: GROUPED }), ...programs })).test.message).toBe(message);
});

test.each([
  ['cpp.g++', '11'],
  ['cpp.g++17', '17'],
  ['cpp.ms2017', '17'],
  ['cpp.gcc11-64-winlibs-g++20', '20'],
  ['cpp.gcc14-64-msys2-g++23', '2b'],
])('%s is built as gnu++%s', (type, standard) => {
  expect(sourceOf(folderWith({}), { path: 'a.cpp', type }).flags).toEqual([`-std=gnu++${standard}`]);
});

test.skipIf(await lacks('cpp'))('a C++17 solution may name a variable requires', async () => {
  const solution =
    '<solutions><solution tag="main"><source path="a.cpp" type="cpp.g++17"/></solution></solutions>';
  const findings = await findingsOn({
    ...polygon({ assets: CHECKER + solution }),
    'a.cpp': '#include <stdio.h>\nint main() { int requires = getchar(); printf("%c\\n", requires); }',
  });
  expect(findings).toContain('ok a.cpp is main');
});

test('verify runs the validator, its own tests and the tagged solutions', async () => {
  const solution = (tag: string, name: string, extra = '') =>
    `<solution tag="${tag}"><source path="${name}"/>${extra}</solution>`;
  const assets = `${CHECKER}
    <validators><validator><source path="files/valid"/><testset>
      <input-path-pattern>files/%d</input-path-pattern><tests><test verdict="invalid"/></tests>
    </testset></validator></validators>
    <solutions>
      ${solution('main', 'mine')}${solution('wrong-answer', 'wrong')}${solution('time-limit-exceeded', 'mine')}
      ${solution('rejected', 'wrong', '<extra-tags><extra-tag group="y" tag="accepted"/></extra-tags>')}
      ${solution('do-not-run', 'absent')}${solution('lucky', 'mine')}
    </solutions>`;
  const findings = await findingsOn({
    ...polygon({ tests: GROUPED, assets }),
    'files/valid': sh('read word; [ $word = c ] && echo "$@" && exit 3; exit 0'),
    'files/1': 'c\n',
    wrong: failingOn('b'),
  });
  expect(findings.slice(0, -1).map((line) => line.split('\n')[0])).toEqual([
    'unknown the tag lucky of mine is not supported',
    'failed tests/03 is invalid: --testset tests --group y (exit code 3)',
    'ok 1 known input ruled as declared',
    'ok every input has one',
    'ok it rejects 12 garbage outputs',
    'ok mine is main',
    'ok wrong is wrong-answer',
    'failed mine gets TLE on no test',
    'failed wrong gets WA on 02',
  ]);
});

test.skipIf(await lacks('c'))(
  "programs are built with the package's headers, and for its line ends",
  async () => {
    const validator = '<validators><validator><source path="valid.c" type="c.gcc"/></validator></validators>';
    const findings = await findingsOn({
      ...polygon({ assets: CHECKER + validator }),
      'tests/02': 'b\r\n',
      'files/testlib.h':
        '#ifdef FOR_WINDOWS\n#define END 13\n#else\n#define END 10\n#endif\nint getchar(void);',
      'valid.c': '#include "testlib.h"\nint main(void) { getchar(); return getchar() != END; }',
    });
    expect(findings[0]).toBe('ok 3 inputs valid');
  },
);

const gradersFor = (types: string, ...names: string[]) =>
  `<files><resources>${names.map(
    (name) =>
      `<file for-types="${types}" path="files/${name}"><assets><asset name="solution"/></assets></file>`,
  )}</resources></files>`;

test.for([
  [
    'cpp.*',
    'mine.cpp',
    "#include \"echo.h\"\nint echo(int c) { return c == 'b' ? 'x' : c; }",
    'AC WA AC',
    {
      'echo.h': 'int echo(int);',
      'grader.cpp': '#include <stdio.h>\n#include "echo.h"\nint main() { printf("%c\\n", echo(getchar())); }',
    },
  ],
  [
    'python.*',
    'mine.py',
    'def echo(word): return word.replace("b", "x")',
    'AC WA AC',
    {
      '__main__.py': 'import solution\nprint(solution.echo(input()))',
    },
  ],
  ['python.*', 'mine.sh', 'cat', 'AC AC AC', { '__main__.py': 'exit(1)' }],
])('with a grader for %s, %s is judged', async ([types, name, text, verdicts, grader], { skip }) => {
  skip((await lacks('cpp')) || (await lacks('python')));
  const files = Object.fromEntries(Object.entries(grader).map(([file, text]) => [`files/${file}`, text]));
  const rest = gradersFor(types, ...Object.keys(grader));
  const { tests } = await judgeIn(folderWith({ ...polygon({ rest }), ...files, [name]: text }), name);
  expect(tests.map(({ verdict }) => verdict).join(' ')).toBe(verdicts);
});

test.each([
  [{ judging: 'input-file="files/"' }, "no file's name"],
  [{ judging: 'run-count="2"' }, 'run-count'],
  [{ rest: gradersFor('java.*', 'grader.java') }, 'files/grader.java'],
  [{ assets: `${CHECKER}<scorer/>` }, 'a scorer'],
  [{ assets: '' }, 'names no checker'],
  [{ assets: '<checker><source path="../check"/></checker>' }, 'outside the package'],
  [{ assets: '<checker/>' }, 'problem/assets/checker/source is missing'],
  [{ tests: '<test points="many"/>' }, 'test/points must be a number'],
  [{ tests: '<test>' }, 'problem.xml:7: this is not valid XML'],
])('%j is refused', async (parts, cause) => {
  await expect(readPolygonProblem(folderWith(polygon(parts)))).rejects.toThrow(cause);
});
