import type { LimitedProblem, Problem } from '../model/problem.ts';
import { withLimits } from './default-limits.ts';
import { deriveTimeLimit } from './derive-limit.ts';
import type { Session } from './session.ts';

/** Fills in the limits that a problem leaves out, by its format's rule or else by default. */
export async function settleLimits(session: Session, problem: Problem): Promise<LimitedProblem> {
  const lacks = (limit: 'timeMs' | 'memoryMb') =>
    problem.tests.some((test) => test.limits[limit] === undefined);
  const derived =
    lacks('timeMs') && problem.timeLimitRule
      ? await deriveTimeLimit(session, problem, problem.timeLimitRule)
      : undefined;
  const defaults: LimitedProblem['defaults'] = [];
  if (lacks('timeMs') && derived === undefined) defaults.push('time');
  if (lacks('memoryMb')) defaults.push('memory');
  const newTest = { ...problem.newTest, limits: { timeMs: derived, ...problem.newTest.limits } };
  return { ...problem, newTest, tests: problem.tests.map((test) => withLimits(test, derived)), defaults };
}
