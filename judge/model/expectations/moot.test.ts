import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scoreOf } from '../scoring/scoring.ts';
import { overallVerdict } from '../verdict.ts';
import { breachOf } from './expectation.ts';
import { isMoot } from './moot.ts';

const SETS = {
  sample: ['sample/1', 'sample/2'],
  easy: ['easy/1', 'easy/2'],
  hard: ['hard/1', 'hard/2', 'hard/3'],
};
const TESTS = Object.entries(SETS).flatMap(([set, names]) => names.map((name) => ({ name, set })));
const VERDICTS = ['AC', 'WA', 'TLE', 'RE'];

const group = (name, members) =>
  fc.record({
    name: fc.constant(name),
    members,
    stopsAtFailure: fc.boolean(),
    flags: fc.subarray(['first_error', 'always_accept', 'accept_if_any_accepted', 'min'], { maxLength: 2 }),
    acceptScore: fc.constant(1),
    rejectScore: fc.constant(0),
    range: fc.constant([null, null]),
    best: fc.constant(7),
  });
const [sample, easy, hard] = Object.entries(SETS).map(([name, names]) => group(name, fc.constant(names)));
const scorings = fc.record({
  kind: fc.constant('grader'),
  root: group('', fc.tuple(sample, group('secret', fc.tuple(easy, hard)))),
  hasScore: fc.boolean(),
});

const FOLDERS = [
  { rules: [{ permitted: ['AC', 'WA'], required: ['WA'] }] },
  { rules: [{ permitted: ['AC', 'WA', 'TLE'], required: ['TLE'] }] },
  { rules: [{ required: ['RE'] }] },
  { rules: [{ permitted: ['AC'] }] },
  { rules: [{}], isPartial: true },
  { rules: [{ required: ['WA'] }, { tests: 'hard', permitted: ['AC', 'WA'] }] },
];
const claim = fc.record({
  set: fc.constantFrom(undefined, 'easy', 'hard'),
  verdicts: fc.subarray(VERDICTS, { minLength: 1 }),
});
const expectations = fc.oneof(
  fc.record({ kind: fc.constant('comment'), claims: fc.array(claim, { minLength: 1, maxLength: 2 }) }),
  ...FOLDERS.map((folder) => fc.boolean().map((isLegacy) => ({ kind: 'kattis', isLegacy, ...folder }))),
);
const verdicts = fc.array(fc.constantFrom('AC', ...VERDICTS), { minLength: 7, maxLength: 7 });
/** The tests end in any order. */
const orders = fc.shuffledSubarray([...TESTS.keys()], { minLength: 7 });

test('leaving out the moot tests changes no breach', () => {
  let leftOut = 0;
  const property = fc.property(
    expectations,
    scorings,
    verdicts,
    orders,
    (expectation, scoring, given, order) => {
      const all = TESTS.map((test, at) => ({ ...test, verdict: given[at] }));
      const known = new Map();
      for (const at of order) {
        if (isMoot(expectation, { scoring, tests: TESTS }, known, all[at].name)) leftOut++;
        else known.set(all[at].name, all[at]);
      }
      const breach = (tests) =>
        breachOf(
          expectation,
          { tests, verdict: overallVerdict(tests), score: scoreOf(scoring, tests) },
          scoring,
        );
      expect(breach(TESTS.map((test) => known.get(test.name) ?? { ...test, verdict: 'SK' }))).toBe(
        breach(all),
      );
    },
  );
  fc.assert(property, { seed: 30, numRuns: 5000 });
  expect(leftOut).toBeGreaterThan(1000);
});
