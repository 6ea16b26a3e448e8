import { describe, expect, test } from 'vitest';
import { folderWith, judgeRun } from '../../dev/testing/cli.ts';
import { gradeIn } from '../../dev/testing/grading.ts';
import { failingOn, judgeMine } from '../../dev/testing/packages.ts';
import { refusal } from '../../dev/testing/refusal.ts';
import { findTargets } from '../../flows/targets/targets.ts';
import { verify } from '../../flows/verify/verify.ts';
import { run } from '../../index.ts';
import { UsageError } from '../../model/errors.ts';
import { setOf } from './sets.ts';

/** Tests whose input and answer are their own name. */
const testsNamed = (names: string, folder = '') =>
  Object.fromEntries(
    names.split(' ').flatMap((name) => ['in', 'out'].map((end) => [`${folder}${name}.${end}`, `${name}\n`])),
  );

describe('which tests a source gets', () => {
  const testsOf = async (sources: string, tests: string, targets: string) => {
    const files = Object.fromEntries(sources.split(' ').map((name) => [`${name}.sh`, 'cat']));
    const [result] = await run({
      targets: targets.split(' '),
      cwd: folderWith({ ...files, ...testsNamed(tests) }),
    });
    return result.tests.map(({ name }) => name).join(' ');
  };

  test.each([
    ['sol greedy dp', 'sample dp_overflow greedy_killer', 'sol.sh'],
    ['sol greedy dp', 'sample dp_overflow greedy_killer', 'greedy.sh'],
    ['greedy dp', 'dp1 greedy1', 'dp.sh'],
    ['main hash trie', 'hash_collision trie_deep', 'hash.sh'],
    ['best hash trie', 'sample hash_collision trie_deep', 'best.sh'],
    ['hash trie', 'hash_collision trie_deep', '. hash.sh'],
  ])('among %s, all of %s go to %s', async (sources, tests, targets) => {
    expect(await testsOf(sources, tests, targets)).toBe(tests);
  });

  test.each([
    ['sum max', 'sum1 sum-small max_sample1', 'sum.sh', 'sum1 sum-small'],
    ['1850A 1850B', '1850A_edge 1850B big', '1850A.sh', '1850A_edge big'],
    ['hash trie', 'hash_collision trie_deep', 'hash hash.sh', 'hash_collision'],
  ])('among %s with %s, %s gets %s', async (sources, tests, targets, own) => {
    expect((await testsOf(sources, tests, targets)).split(' ').sort()).toEqual(own.split(' ').sort());
  });

  test.each([
    ['hash trie', 'hash_collision trie_deep', 'hash.sh'],
    ['sol hash trie', 'sample hash1 trie1', 'sol.sh'],
    ['sol a b', 'sample a_killer b_killer', 'sol.sh'],
    ['1 2', '1 2', '1.sh'],
  ])('among %s with %s, %s has two readings and no verdict', async (sources, tests, targets) => {
    await expect(testsOf(sources, tests, targets)).rejects.toThrow(UsageError);
  });

  test('a language from the config counts as any other', async () => {
    const config = 'languages: { text: { extensions: [.cat], run: [cat, "{source}"] } }';
    const files = { ...testsNamed('a1 b1'), 'a.cat': 'a1\n', 'b.cat': 'b1\n', 'jamjudge.yaml': config };
    expect((await judgeRun(folderWith(files), ['a.cat'])).result.tests).toMatchObject([
      { name: 'a1', verdict: 'AC' },
    ]);
  });
});

test('a second folder of inputs is not left out', async () => {
  const files = {
    'in/1.txt': 'a',
    'out/1.txt': 'a',
    'input/1.txt': 'b',
    'output/1.txt': 'b',
    mine: failingOn('b'),
  };
  expect((await judgeMine(files)).verdicts).toBe('AC WA');
});

describe('test sets', () => {
  const SETS = 'sets: { small: { points: 40 }, large: { points: 60 } }';

  test.each([
    ['small3', 'small'],
    ['small-big/2', 'small-big'],
    ['smaller', 'smaller'],
    ['1a', '1'],
    ['12', '12'],
  ])('%s is in %s', (name, set) => {
    expect(setOf(name, new Set(['small', 'small-big', '1']))).toBe(set);
  });

  test.each([
    ['small3', 60],
    ['extra', undefined],
    ['sample', 100],
    ['none', 100],
  ])('failing %s earns %s', async (name, earned) => {
    const files = {
      ...testsNamed('sample small small3 large extra'),
      'problem.yaml': SETS,
      mine: failingOn(name),
    };
    expect((await judgeMine(files)).score?.earned).toBe(earned);
  });

  test('a test in no set fails verify, and stops grade', async () => {
    const folder = folderWith({
      ...testsNamed('small large extra', 'sum/'),
      'sum/problem.yaml': SETS,
      'class/a.sh': '',
    });
    const findings = await verify({ problem: `${folder}/sum` });
    expect(findings.filter(({ status }) => status === 'failed')).toMatchObject([{ topic: 'inputs' }]);
    await expect(gradeIn(folder, ['sum'], { trust: true })).rejects.toThrow(refusal('extra'));
  });

  test('a lost input stays in its set', async () => {
    const files = {
      'problems/sum/problem.yaml': SETS,
      'inputs/sum/small.in': '',
      'outputs/sum/small-2.out': '',
    };
    const { problems } = await findTargets([`${folderWith(files)}/problems/sum`]);
    expect(problems[0].tests.find(({ name }) => name === 'small-2')).toMatchObject({ set: 'small' });
  });
});
