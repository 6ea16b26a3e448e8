import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith } from '../../dev/testing/cli.ts';
import { ECHO, pointsOf } from '../../dev/testing/olympiad.ts';
import { failingOn, findingsOn, judgeIn, judgeMine, sh } from '../../dev/testing/packages.ts';
import { readFolder } from '../locate.ts';

const CONFIG = 'sinol_task_id: abc\ntime_limit: 2000\nmemory_limit: 65536\n';
const stored = (words: Record<string, string>) =>
  Object.fromEntries(
    Object.entries(words).flatMap(([name, word]) =>
      ['in', 'out'].map((part) => [`${part}/abc${name}.${part}`, `${word}\n`]),
    ),
  );
const TESTS = stored({ '0': 's', '1ocen': 's', '1a': 'a', '2a': 'b', '10a': 'c' });

test.each([
  ['', '0=0 1=0 2=33 10=34 total 67/100'],
  [
    'scores: { 1: 10, 2: 20, 10: 70 }\nsubtask_dependencies: { 2: [1], 10: [2] }',
    '0=0 1=0 2=0 10=70 total 70/100',
  ],
])('groups earn their points by "%s"', async (keys, points) => {
  expect(pointsOf(await judgeMine({ 'config.yml': CONFIG + keys, ...TESTS, mine: failingOn('a') }))).toBe(
    points,
  );
});

test("a checker's percent is rounded up", async () => {
  const files = {
    'config.yml': CONFIG,
    ...stored({ '1a': 'a' }),
    'prog/abcchk': sh('printf "OK\\n\\n100/3\\n"'),
    mine: ECHO,
  };
  expect(pointsOf(await judgeMine(files))).toBe('1=34 total 34/100');
});

test("limits go by language, then by group, and the user's come first", async () => {
  const config = `${CONFIG}time_limits: { 2: 3000 }\noverride_limits: { bash: { time_limits: { 1: 4000 } } }`;
  const folder = folderWith({
    'config.yml': config,
    ...stored({ '1a': 'a', '2a': 'b', '3a': 'c' }),
    'mine.sh': ECHO,
  });
  const limits = async (request = {}) =>
    (await judgeIn(folder, 'mine.sh', request)).tests.map(({ limits }) => limits.timeMs);
  expect(await limits()).toEqual([4000, 3000, 2000]);
  expect(await limits({ limits: { timeMs: 900 } })).toEqual([900, 900, 900]);
});

const generating = (...names: string[]) => ({
  'config.yml': `${CONFIG}scores: { 1: 40, 2: 60 }`,
  'prog/abcingen': sh(names.map((name) => `echo ${name} >abc${name}.in`).join('; ')),
  'prog/abc.sh': ECHO,
  ...stored({ '1a': 'kept' }),
  mine: failingOn('1a', '2b'),
});

test('ingen adds its tests to those that are stored', async () => {
  const result = await judgeMine(generating('1a', '1b', '2a', '2b'));
  expect(result.tests.map(({ name, verdict }) => `${name} ${verdict}`)).toEqual([
    '1a AC',
    '1b AC',
    '2a AC',
    '2b WA',
  ]);
  expect(pointsOf(result)).toBe('1=40 2=0 total 40/100');
});

test.each([
  ['leaves a group empty', generating('1b')],
  ['writes a test of an unknown group', generating('2a', '3a')],
  ['fails', { ...generating(), 'prog/abcingen': sh('exit 1') }],
  [
    'is not there for an empty group',
    { 'config.yml': `${CONFIG}scores: { 1: 40, 2: 60 }`, ...stored({ '1a': 'a' }), mine: ECHO },
  ],
])('nothing is accepted if ingen %s', async (_, files) => {
  expect(await judgeMine(files)).toMatchObject({ verdict: 'SK', complete: false });
});

test('an interactor gets open descriptors', async () => {
  const interactor = sh(
    'read word; echo $word >&$3; read reply <&$2; [ "$1$reply" = 1$word ] && echo OK || echo WRONG',
  );
  const files = {
    'config.yml': CONFIG,
    ...stored({ '1a': 'a', '2a': 'b' }),
    'prog/abcsoc': interactor,
    mine: failingOn('b'),
  };
  expect((await judgeMine(files)).verdicts).toBe('AC WA');
});

test('a solution keeps its points if it talks on after the interactor has ended', async () => {
  const interactor = sh('read reply <&$2; printf "OK\\n\\n$reply\\n"');
  const files = { 'config.yml': CONFIG, ...stored({ '1a': 'a' }), 'prog/abcsoc': interactor };
  expect(pointsOf(await judgeMine({ ...files, mine: sh('exec yes 50') }))).toBe('1=50 total 50/100');
});

test('verify compares with sinol_expected_scores', async () => {
  const expected =
    'sinol_expected_scores:\n  abcb1.sh: { expected: { 1: { status: WA, points: 0 }, 2: { status: OK, points: 50 } } }';
  const files = {
    'config.yml': CONFIG + expected,
    ...TESTS,
    'prog/abc.sh': ECHO,
    'prog/abcb1.sh': failingOn('a'),
  };
  const failures = (await findingsOn(files)).filter((line) => line.startsWith('failed'));
  expect(failures).toEqual([expect.stringContaining('scores 33 on subtask 2, not 50')]);
});

test('ingen.sh builds beside a copy of prog/, and runs again when a file there changes', async () => {
  const script = sh('prog=$(dirname "$0"); mkdir "$prog/../.cache" && cp "$prog/words/one" abc1a.in');
  for (const word of ['a', 'b']) {
    const folder = folderWith({
      'config.yml': `${CONFIG}scores: { 1: 100 }`,
      ...{ 'prog/abcingen.sh': script, 'prog/words/one': `${word}\n`, 'prog/abc.sh': sh('cat') },
      mine: sh('echo a'),
    });
    const before = readdirSync(folder);
    const { tests } = await judgeIn(folder, 'mine');
    expect(tests).toMatchObject([{ name: '1a', verdict: word === 'a' ? 'AC' : 'WA' }]);
    expect(readdirSync(folder)).toEqual(before);
  }
});

test.each([
  [{ 'config.yml': `${CONFIG}scores: { 1: 100 }` }, 'group 2'],
  [{ 'config.yml': `${CONFIG}extra_compilation_args: { cpp: -lgmp }` }, '-lgmp'],
])('%j is refused', async (files, cause) => {
  await expect(readFolder(folderWith({ ...TESTS, ...files }))).rejects.toThrow(cause);
});
