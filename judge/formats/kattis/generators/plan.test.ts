import { expect, test } from 'vitest';
import { folderWith } from '../../../dev/testing/cli.ts';
import { contentsOf } from '../../../dev/testing/generated.ts';
import { echoTests, judgeIn, MODERN, sh } from '../../../dev/testing/packages.ts';
import { generate } from '../../../flows/generate/generate.ts';
import { UsageError } from '../../../model/errors.ts';
import { readFolder } from '../../locate.ts';

const packageWith = (yaml: string, more = {}) =>
  folderWith({
    'problem.yaml': `${MODERN}constants: { most: 5 }\n`,
    'generators/generators.yaml': yaml,
    'generators/say': sh('echo "$@"'),
    'submissions/accepted/echo': sh('cat'),
    ...more,
  });
const testsOf = async (yaml: string, more = {}) => (await readFolder(packageWith(yaml, more))).tests;
const secret = (members: string) => `data: { secret: { data: ${members} } }`;

test('cases are numbered through all lists, and groups within their own', async () => {
  const tests = await testsOf(`
data:
  secret:
    data:
      - small: { data: [{ a: { generate: "say {count}", count: 8..=10 } }], include: [shown] }
      - large: { data: { named: say 1 }, include: [a] }
  sample:
    data: [{ shown: { in: 1 } }, { "": say 2 }]
`);
  expect(tests.map(({ name }) => name.replace('secret/', ''))).toEqual([
    ...[
      'sample/1-shown',
      'sample/2',
      '1-small/1-shown',
      '1-small/3-a-08',
      '1-small/4-a-09',
      '1-small/5-a-10',
    ],
    ...['2-large/3-a-08', '2-large/4-a-09', '2-large/5-a-10', '2-large/named'],
  ]);
});

test('arguments get the seed that BAPCtools gives, the constants and the quoting of a shell', async () => {
  const tests = await testsOf(
    secret(`{ a: "stdout.py {seed}", b: { generate: "stdout.py {seed:42}", random_salt: bob, retries: 2 },
      c: { generate: "stdout.py {seed} {count}", count: [2] }, d: "say {{most}} 'x y' {name}" }`),
  );
  expect(tests.map(({ recipe }) => [recipe?.generator?.args, ...(recipe?.generator?.retries ?? [])])).toEqual(
    [[['162981470']], [['593058468'], ['593058469']], [['1581952888', '2']], [['5', 'x y', 'testcase']]],
  );
});

test("a group's settings apply as if they lay in data/", async () => {
  const yaml =
    'data: { secret: { test_group.yaml: { output_validator_args: [float_tolerance, 1e-2] }, data: { a: say 1 } } }';
  expect((await testsOf(yaml))[0]?.task.judging).toMatchObject({
    comparison: { tolerance: { absolute: 0.01 } },
  });
});

test('a folder that has all its tests is left as it is, and one that has some is filled', async () => {
  const yaml = secret('[{ a: say 1 }, { b: say 2 }]');
  const lacking = async (stored: Record<string, string>) =>
    (await testsOf(yaml, echoTests(stored))).map(({ name, toMake }) => `${name}${toMake ? ' to make' : ''}`);
  expect(await lacking({ 'secret/01-a': '1', 'secret/02-b': '2' })).toEqual(['secret/01-a', 'secret/02-b']);
  expect(await lacking({ 'secret/1-a': '1' })).toEqual(['secret/1-a', 'secret/2-b to make']);
});

test.for([
  '{ a: { generate: say 1, cont: 2 } }',
  '{ a: { generate: say 1, count: 101 } }',
  '{ a: { copy: ../../outside } }',
  '{ a: ../../outside 1 }',
  '{ a: { generate: say 1, match: "(?i)a" } }',
  '{ a: { generate: say 1, match: { out: a } } }',
  '{ ../a: say 1 }',
  `{ a: "say 'open" }`,
  '{ g: { include: [nothing] } }',
])('%s is refused, also beside some stored tests', async (members) => {
  await expect(
    testsOf(secret(members.replace('{', '{ y: say 1, z: say 2,')), echoTests({ 'secret/1': 'x' })),
  ).rejects.toThrow(UsageError);
});

test('files come from the generator, then a copy, then the text, and what lacks from the solution', async () => {
  const problem = packageWith(
    secret(
      '{ files: writes, stated: { generate: writes, ans: text }, copied: { copy: manual/x }, retried: { generate: "odd {seed}", retries: 2 } }',
    ),
    {
      'generators/writes': sh('echo noise; echo in > testcase.in; echo ans > testcase.ans'),
      'generators/odd': sh('echo $(($1 % 2)); [ $(($1 % 2)) = 1 ]'),
      'generators/manual/x.in': 'x\n',
    },
  );
  const output = folderWith();
  await generate({ problem, output });
  expect(contentsOf(`${output}/secret`)).toEqual({
    ...{ 'files.in': 'in\n', 'files.ans': 'ans\n', 'stated.in': 'in\n', 'stated.ans': 'text\n' },
    ...{ 'copied.in': 'x\n', 'copied.ans': 'x\n', 'retried.in': '1\n', 'retried.ans': '1\n' },
  });
});

test('a test that does not fit its match is kept, and named', async () => {
  const problem = packageWith(
    secret(String.raw`{ fits: { generate: say 1 2, match: ['\A1 ', '2$.\Z'] }, first: { generate: say A2, match: '\A2' },
      second: { in: x, match: { in: x, ans: [y] } } }`),
  );
  const [output, notes] = [folderWith(), [] as string[]];
  await generate({ problem, output }, (event) => event.type === 'note' && notes.push(event.text));
  expect(notes).toEqual([
    expect.stringContaining('secret/first'),
    expect.stringContaining('answer of secret/second'),
  ]);
  expect(Object.keys(contentsOf(`${output}/secret`))).toHaveLength(6);
});

test("constants are filled into the example submissions, unless the package is BAPCtools'", async () => {
  const path = 'submissions/accepted/five.sh';
  const files = { ...echoTests({ 'secret/1': '5' }), [path]: sh('echo {{most}}') };
  const plain = folderWith({ 'problem.yaml': `${MODERN}constants: { most: 5 }\n`, ...files });
  const verdictIn = async (folder: string) => (await judgeIn(folder, path)).verdict;
  expect([await verdictIn(plain), await verdictIn(packageWith('data: {}', files))]).toEqual(['AC', 'WA']);
});
