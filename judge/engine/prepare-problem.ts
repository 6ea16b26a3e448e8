import { loosened } from '../model/judging.ts';
import type { Leniency } from '../model/options.ts';
import type { LimitedProblem, Problem } from '../model/problem.ts';
import { withJudging } from '../model/task.ts';
import type { Test } from '../model/test.ts';
import { withLimits } from './default-limits.ts';
import type { Timer } from './derive-limit.ts';
import type { Session } from './session.ts';

/** A package is judged as its home judge would. Other problems get the config's rules where they state none. */
function withUsersLeniency(problem: Problem, { ignoreCase, tokens }: Leniency = {}): Problem {
  if (!(ignoreCase || tokens) || (problem.format !== 'loose' && problem.format !== 'workspace'))
    return problem;
  const fill = <Rules extends Problem['newTest']>(rules: Rules): Rules => {
    const { judging } = rules.task;
    if (judging.kind !== 'compare' || judging.comparison.rules !== 'lines') return rules;
    const { letterCase, tokens: own } = judging.comparison;
    const unstated = {
      ignoreCase: (letterCase === 'auto' && ignoreCase) || undefined,
      tokens: own ?? tokens,
    };
    return {
      ...rules,
      task: withJudging(rules.task, { ...judging, comparison: loosened(judging.comparison, unstated) }),
    };
  };
  return { ...problem, tests: problem.tests.map(fill), newTest: fill(problem.newTest) };
}

async function withTestsMade(session: Session, problem: Problem): Promise<Problem> {
  const make = async (tests: Test[]) =>
    tests.some(({ toMake }) => toMake)
      ? (await import('./generation/make-tests.ts')).makeTests(session, problem, tests)
      : { tests, scoring: problem.scoring };
  const { tests, allTests, timeLimitRule } = problem;
  // A time limit follows from all the tests, whichever of them are chosen.
  const needsAll = allTests && timeLimitRule && tests.some(({ limits }) => limits.timeMs === undefined);
  const { tests: made, scoring } = await make(tests);
  return { ...problem, tests: made, scoring, allTests: needsAll ? (await make(allTests)).tests : allTests };
}

/** Fills in the limits that a problem leaves out, by its format's rule or else by default. */
async function withAllLimits(session: Session, problem: Problem, timer?: Timer): Promise<LimitedProblem> {
  const lacks = (limit: 'timeMs' | 'memoryMb') =>
    problem.tests.some((test) => test.limits[limit] === undefined);
  const derived =
    lacks('timeMs') && problem.timeLimitRule
      ? await (await import('./derive-limit.ts')).deriveTimeLimit(
          session,
          problem,
          problem.timeLimitRule,
          timer,
        )
      : undefined;
  const defaults: LimitedProblem['defaults'] = [];
  if (lacks('timeMs') && derived === undefined) defaults.push('time');
  if (lacks('memoryMb')) defaults.push('memory');
  const newTest = { ...problem.newTest, limits: { timeMs: derived, ...problem.newTest.limits } };
  return { ...problem, newTest, tests: problem.tests.map((test) => withLimits(test, derived)), defaults };
}

/**
 * Makes a problem as it was read ready to be judged. With `checkers`, as in the sandbox, a checker is also told
 * which files it reads.
 */
export async function prepareProblem(
  session: Session,
  stated: Problem,
  checkers: 'confined' | 'trusted' | undefined = session.pool.isConfined ? 'confined' : undefined,
  timer?: Timer,
): Promise<LimitedProblem> {
  const problem = withUsersLeniency(await withTestsMade(session, stated), session.config.leniency);
  if (!checkers) return withAllLimits(session, problem, timer);
  const { withCheckerData } = await import('./checker-data.ts');
  return withAllLimits(session, await withCheckerData(session, problem, checkers === 'trusted'), timer);
}
