import { expect, test } from 'vitest';
import { folderWith } from '../../dev/testing/cli.ts';
import { ECHO, pointsOf } from '../../dev/testing/olympiad.ts';
import { failingOn, judgeIn, judgeMine, sh } from '../../dev/testing/packages.ts';
import { lacks } from '../../dev/testing/toolchains.ts';
import { readFolder } from '../locate.ts';
import { namedCases } from './named-cases.ts';

const WORDS = { a: 'a\n', b: 'b\n', c: 'c\n' };
const echoing = (name: string, more = '') => `{ in: ${name}, out: ${name}, ${more} }`;
const BATCHES = `test_cases:
- ${echoing('c', 'points: 5')}
- { points: 10, batched: [${echoing('a')}] }
- { points: 20, batched: [${echoing('b')}, ${echoing('c')}], dependencies: [1] }`;

test.each([
  ['a', 'tests=5 1=0 2=0 total 5/35'],
  ['c', 'tests=0 1=10 2=0 total 10/35'],
  ['-', 'tests=5 1=10 2=20 total 35/35'],
])('batches and their dependencies, when wrong on %s', async (word, points) => {
  expect(pointsOf(await judgeMine({ 'init.yml': BATCHES, ...WORDS, mine: failingOn(word) }))).toBe(points);
});

test('nothing is earned after the failure of a test that is worth nothing', async () => {
  const init = `test_cases: [${echoing('b', 'points: 2')}, ${echoing('a', 'points: 0')}, ${echoing('c', 'points: 5')}]`;
  const result = await judgeMine({ 'init.yml': init, ...WORDS, mine: failingOn('a') });
  expect(pointsOf(result)).toBe('tests=2 tests-2=0 total 2/7');
});

test("an archive's names tell tests from batches", () => {
  const names = ['x.1', 'x.2.1', 'x.2.2', 'x.10'].flatMap((name) => [`${name}.in`, `${name}.out`]);
  const archive = folderWith(Object.fromEntries(names.map((name) => [name, ''])));
  expect(namedCases('init.yml', archive, { case_points: [1, 2, 3] })).toMatchObject([
    { in: 'x.1.in', out: 'x.1.out', points: 1 },
    { batched: [{ in: 'x.2.1.in' }, { out: 'x.2.2.out' }], points: 2 },
    { in: 'x.10.in', points: 3 },
  ]);
});

test('a solution gets plain line ends', async () => {
  const files = { 'init.yml': 'test_cases: [{ in: i, out: o }]', i: 'a\r\nb', o: '4', mine: sh('wc -c') };
  expect((await judgeMine(files)).verdict).toBe('AC');
});

test('a generator prints the input, and the answer on stderr', async () => {
  const init = 'generator: gen.sh\ntest_cases: [{ generator_args: [a] }, { generator_args: [b] }]';
  const result = await judgeMine({
    'init.yml': init,
    'gen.sh': sh('echo $1; echo $1 >&2'),
    mine: failingOn('b'),
  });
  expect(result.verdicts).toBe('AC WA');
});

test.each([
  ['floats', 'AC'],
  ['{ name: floatsabs, args: { precision: 9 } }', 'WA'],
  ['standard', 'WA'],
])('the checker %s gives a close number %s', async (checker, verdict) => {
  const files = {
    'init.yml': `checker: ${checker}\ntest_cases: [{ in: i, out: o }]`,
    i: '0.5000001\n',
    o: '0.5\n',
    mine: ECHO,
  };
  expect((await judgeMine(files)).verdict).toBe(verdict);
});

test.each([
  ['default', 'exit 1', 'WA', 0],
  ['default', 'exit 2', 'JE', 0],
  ['testlib', 'echo points 3 >&2; exit 7', 'WA', 3],
  ['testlib', 'echo points 9 >&2; exit 7', 'JE', 0],
  ['coci', 'echo partial 1/4 >&2; exit 7', 'WA', 2],
  ['coci', 'echo partial 1/0 >&2; exit 7', 'JE', 0],
])('a bridged checker of the type %s that does "%s"', async (type, body, verdict, earned) => {
  const init = `checker: { name: bridged, args: { files: check, type: ${type} } }\ntest_cases: [{ points: 8 }]`;
  expect(await judgeMine({ 'init.yml': init, check: sh(body), mine: ECHO })).toMatchObject({
    verdict,
    score: { earned },
  });
});

test.skipIf(await lacks('python'))('a checker in Python gives its points', async () => {
  const checker = `from dmoj.result import CheckerResult
def check(output, answer, point_value, part, submission_source, **others):
    assert submission_source.startswith(b'#!')
    print('ignored')
    return output == answer or CheckerResult(True, point_value * part)`;
  const init = `checker: { name: check.py, args: { part: 0.25 } }\npoints: 8\ntest_cases: [${echoing('a')}, ${echoing('b')}]`;
  const result = await judgeMine({ 'init.yml': init, 'check.py': checker, ...WORDS, mine: failingOn('b') });
  expect([result.verdicts, result.score.earned]).toEqual(['AC WA', 10]);
});

test.each(['custom_judge: judge.py', 'checker: sorted', 'points+: 2 * 3'])('%s is refused', async (key) => {
  await expect(readFolder(folderWith({ 'init.yml': `${key}\n${BATCHES}`, ...WORDS }))).rejects.toThrow(
    'not supported',
  );
});

test.skipIf((await lacks('c')) || (await lacks('python'))).each([
  ['unbuffered: true', 'AC'],
  ['', 'TLE'],
])('an interactor need not flush, and with "%s" a solution that does not is %s', async (key, verdict) => {
  const folder = folderWith({
    ...WORDS,
    'init.yml': `${key}\ninteractive: { files: talk.py }\ntest_cases: [{ in: a }]`,
    'talk.py': 'import os\nprint(1)\nexit(os.read(0, 1) != b"2")',
    'mine.c': '#include <stdio.h>\nint main(void) { getchar(); puts("2"); while (getchar() != EOF); }',
  });
  expect((await judgeIn(folder, 'mine.c', { limits: { timeMs: 100 } })).verdict).toBe(verdict);
});

test('a line end of Windows is made plain, however late it comes', async () => {
  const files = { 'init.yml': 'test_cases: [{ in: a, out: b }]', a: `${'x'.repeat(5000)}\r\n`, b: '5001' };
  expect((await judgeMine({ ...files, mine: sh('wc -c') })).verdict).toBe('AC');
});
