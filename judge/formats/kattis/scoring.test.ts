import { describe, expect, test } from 'vitest';
import { exitCodeOf } from '../../cli/exit-codes.ts';
import {
  echoTests,
  type Files,
  failingOn,
  judgeMine,
  LEGACY,
  MODERN,
  sh,
} from '../../dev/testing/packages.ts';
import { junitReport } from '../../report/junit.ts';

const TESTS = echoTests({
  'sample/1': 's',
  'secret/a/1': 'a1',
  'secret/a/2': 'a2',
  'secret/b/1': 'b1',
  'secret/b/2': 'b2',
});

async function scoreOf(files: Files, mine: string) {
  const { score } = await judgeMine({ ...TESTS, ...files, mine });
  return [score, ...score.sets].map(({ earned, possible }) => `${earned}/${possible}`).join(' ');
}

test.each([
  [`${LEGACY}type: scoring`, 'data/testdata.yaml', 'grader_flags: ignore_sample', 'AC', 0],
  [LEGACY, 'data/testdata.yaml', 'grader_flags: ignore_sample', 'AC', 0],
  [`${LEGACY}type: scoring`, 'data/testdata.yaml', '', 'WA', 1],
  [`${MODERN}type: scoring`, 'data/secret/test_group.yaml', '', 'AC', 0],
  [`${MODERN}type: scoring`, 'data/secret/test_group.yaml', 'require_pass: sample', 'WA', 1],
  [MODERN, 'data/secret/test_group.yaml', '', 'WA', 1],
])('with %j and in %s %j, a wrong sample alone is %s', async (problem, file, settings, verdict, exitCode) => {
  const files = {
    ...echoTests({ 'sample/1': 's', 'secret/1': 'a' }),
    'problem.yaml': problem,
    [file]: settings,
  };
  const result = await judgeMine({ ...files, mine: failingOn('s') });
  expect([result.verdicts, result.verdict, exitCodeOf([result])]).toEqual(['WA AC', verdict, exitCode]);
  expect(junitReport([result])).toContain(`failures="${exitCode}"`);
  expect((await judgeMine({ ...files, mine: failingOn('s') }, { sets: ['sample'] })).verdict).toBe('WA');
});

describe('the legacy grader', () => {
  const legacy = (root: string, secret: string, group: string) => ({
    'problem.yaml': `${LEGACY}type: scoring`,
    'data/testdata.yaml': root,
    'data/secret/testdata.yaml': secret,
    'data/secret/a/testdata.yaml': `accept_score: 30\n${group}`,
    'data/secret/b/testdata.yaml': `accept_score: 70\n${group}`,
  });
  const ROOT = 'on_reject: continue\ngrader_flags: ignore_sample';
  const ANY = 'grader_flags: accept_if_any_accepted';

  test.each([
    [ROOT, ANY, 'grader_flags: min', [], '100/100 30/30 70/70'],
    [ROOT, ANY, 'grader_flags: min', ['s', 'a2'], '70/100 0/30 70/70'],
    [ROOT, ANY, 'grader_flags: sum', ['a2'], '140/200 0/60 140/140'],
    [ROOT, ANY, 'grader_flags: sum avg always_accept', ['a1'], '85/100 15/30 70/70'],
    [ROOT, ANY, 'grader_flags: always_accept\non_reject: break', ['a1', 'b2'], '70/200 0/60 70/140'],
    [ROOT, `${ANY} max`, 'grader_flags: min', [], '70/70 30/30 70/70'],
    [ROOT, 'grader_flags: sum', 'grader_flags: min', ['a2'], '0/100 0/30 70/70'],
    ['', '', 'grader_flags: min\nrange: 0 inf', [], '101/101 30/30 70/70'],
  ])('with %j, %j and %j, failing %j scores %s', async (root, secret, group, failed, score) => {
    expect(await scoreOf(legacy(root, secret, group), failingOn(...failed))).toBe(score);
  });

  test("takes the validator's scores", async () => {
    const files = {
      'problem.yaml': `${LEGACY}type: scoring\nvalidation: custom score`,
      'data/secret/a/testdata.yaml': 'range: 0 10',
      'output_validators/score': sh('echo 1.5 > "$3"score.txt; exit 42'),
    };
    expect(await scoreOf(files, failingOn())).toBe('7.5/null 3/10 3/null');
    const rejecting = {
      'data/testdata.yaml': 'grader_flags: always_accept\non_reject: continue\nreject_score: 1',
      'output_validators/score': sh('echo 9 > "$3"score.txt; exit 43'),
    };
    expect(await scoreOf({ ...files, ...rejecting }, failingOn())).toBe('5/null 2/10 2/null');
  });
});

describe('the scoring of 2025-09', () => {
  const modern = (secret: string, a: string, b: string) => ({
    'problem.yaml': `${MODERN}type: scoring`,
    'data/secret/test_group.yaml': secret,
    'data/secret/a/test_group.yaml': a,
    'data/secret/b/test_group.yaml': b,
  });
  const [A, B] = ['max_score: 30', 'max_score: 70\n'];

  test.each([
    ['', A, B, ['s', 'a1'], '70/100 0/30 70/70'],
    ['', A, `${B}score_aggregation: sum`, ['b1'], '65/100 30/30 35/70'],
    ['', A, `${B}score_aggregation: min`, ['b1'], '30/100 30/30 0/70'],
    ['', A, `${B}require_pass: secret/a`, ['a1'], '0/100 0/30 0/70'],
    ['', `${A}\nrequire_pass: sample`, `${B}require_pass: [secret/a]`, ['s'], '0/100 0/30 0/70'],
    ['require_pass: sample', A, B, ['s'], '0/100 0/30 0/70'],
    ['score_aggregation: min', A, B, [], '30/100 30/30 70/70'],
    ['score_aggregation: pass-fail', A, B, ['b2'], '0/100 30/30 0/70'],
  ])('with %j, %j and %j, failing %j scores %s', async (secret, a, b, failed, score) => {
    expect(await scoreOf(modern(secret, a, b), failingOn(...failed))).toBe(score);
  });

  test('folders without settings are no groups', async () => {
    expect(await scoreOf({ 'problem.yaml': `${MODERN}type: scoring` }, failingOn('a1'))).toBe('75/100');
  });

  test("reads a draft's testdata.yaml", async () => {
    const files = {
      'problem.yaml': `${MODERN}type: scoring`,
      'data/secret/a/testdata.yaml': 'scoring: { score: 30, aggregation: min }',
      'data/secret/b/testdata.yaml': 'scoring: { score: 70, aggregation: min }',
    };
    expect(await scoreOf(files, failingOn('b1'))).toBe('30/100 30/30 0/70');
  });

  test.each([
    ['', 'echo 0.25 > score_multiplier.txt', 'AC', 25],
    ['', 'echo 7 > score.txt', 'AC', 7],
    ['max_score: unbounded', 'echo 700 > score.txt', 'AC', 700],
    ['max_score: unbounded', 'true', 'JE', 0],
    ['max_score: unbounded', 'echo 1 > score_multiplier.txt', 'JE', 0],
    ['', 'echo 101 > score.txt', 'JE', 0],
    ['', 'echo 1.1 > score_multiplier.txt', 'JE', 0],
    ['', 'echo 1 | tee score.txt > score_multiplier.txt', 'JE', 0],
    ['', 'echo 0 > score.txt; exit 43', 'JE', 0],
    ['score_aggregation: pass-fail', 'echo 1 > score.txt', 'JE', 0],
  ])('with %j, a validator that does %j gives %s and %i', async (secret, body, verdict, earned) => {
    const result = await judgeMine({
      ...echoTests({ 'secret/1': 'a' }),
      'problem.yaml': `${MODERN}type: scoring`,
      'data/secret/test_group.yaml': secret,
      'output_validator/run': sh(`cd "$3"; ${body}; exit 42`),
      mine: failingOn(),
    });
    expect(result).toMatchObject({ verdict, score: { earned } });
  });

  test.each([
    ['', A, '', 'needs a max_score'],
    ['', A, 'max_score: 80', 'can score 110'],
    ['', A, 'score_aggregation: sum', 'without bound'],
    ['', `${A}\nrequire_pass: secret/b`, B, 'can only name: sample'],
  ])('%j, %j and %j are refused', async (secret, a, b, cause) => {
    await expect(scoreOf(modern(secret, a, b), failingOn())).rejects.toThrow(cause);
  });
});
