import type { Problem } from '../problem.ts';
import type { TestResult } from '../result.ts';
import { type GradedGroup, grade, hasCustomGrader, innerGroups } from '../scoring/legacy-grader.ts';
import type { Scoring } from '../scoring/scoring.ts';
import { isOwnFailure, type Verdict } from '../verdict.ts';
import type { Expectation, VerdictClaim } from './expectation.ts';
import type { SubmissionRules } from './kattis.ts';

// Which tests can no longer change whether a solution gets what it declares.

type Tests = Pick<Problem['tests'][number], 'name' | 'set' | 'ignored'>[];
/** By the test's name. */
type Known = ReadonlyMap<string, TestResult>;

function hasFailed(known: Known, name: string): boolean {
  return isOwnFailure(known.get(name)?.verdict ?? 'SK');
}

/** A comment speaks of the first failure alone. */
function followsFirstFailure(claims: VerdictClaim[], tests: Tests, known: Known, name: string): boolean {
  const at = tests.findIndex((test) => test.name === name);
  const failed = tests.slice(0, at).filter((test) => !test.ignored && hasFailed(known, test.name));
  const covering = claims.filter(({ set }) => set === undefined || set === tests[at]?.set);
  const isDecided = ({ set }: VerdictClaim) => failed.some((test) => set === undefined || test.set === set);
  return covering.length > 0 && covering.every(isDecided);
}

function isBehindStop(group: GradedGroup, known: Known, name: string): boolean {
  const at = group.members.indexOf(name);
  if (at < 0) return innerGroups(group).some((inner) => isBehindStop(inner, known, name));
  const earlier = group.members.slice(0, at);
  return group.stopsAtFailure && earlier.some((test) => typeof test === 'string' && hasFailed(known, test));
}

/** The grader's verdict, if that is the same with the best and with the worst of results still to come. */
function settledVerdict(root: GradedGroup, tests: Tests, known: Known): Verdict | undefined {
  const [best, worst] = (['AC', 'JE'] as const).map(
    (verdict) =>
      grade(root, new Map(tests.map(({ name }) => [name, known.get(name) ?? { verdict }]))).verdict,
  );
  return best === worst ? best : undefined;
}

/** A legacy package answers only for what its grader sees. */
function isUngraded(
  { isLegacy, rules: [folderRule, ...more] }: SubmissionRules,
  { scoring, tests }: { scoring: Scoring; tests: Tests },
  known: Known,
  name: string,
): boolean {
  if (!isLegacy || scoring.kind !== 'grader' || !folderRule || more.length > 0) return false;
  const { permitted, required, score, message } = folderRule;
  if ((permitted ?? required ?? score ?? message) === undefined)
    return isBehindStop(scoring.root, known, name);
  // Each group's score must also lie in its range.
  if (hasCustomGrader(scoring.root) || (scoring.hasScore && !isBehindStop(scoring.root, known, name)))
    return false;
  return required?.includes(settledVerdict(scoring.root, tests, known) ?? 'SK') ?? false;
}

/** Whether the solution keeps or breaks its declaration alike, whatever it gets on the test of this name. */
export function isMoot(
  expectation: Expectation,
  problem: { scoring: Scoring; tests: Tests },
  known: Known,
  name: string,
): boolean {
  if (expectation.kind === 'comment')
    return followsFirstFailure(expectation.claims, problem.tests, known, name);
  return expectation.kind === 'kattis' && isUngraded(expectation, problem, known, name);
}
