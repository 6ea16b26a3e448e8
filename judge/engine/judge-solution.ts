import type { Build } from '../build/builder.ts';
import { buildContestant, type Solution } from '../flows/targets/solutions.ts';
import { Interrupted, UnavailableError } from '../model/errors.ts';
import type { Listener, RunEvent } from '../model/events.ts';
import type { LimitedTest } from '../model/problem.ts';
import { needsAnswer } from '../model/problem.ts';
import type { Program } from '../model/program.ts';
import type { SolutionResult, TestResult } from '../model/result.ts';
import { overallVerdict } from '../model/verdict.ts';
import type { LimitedProblem } from './limits.ts';
import { buildCheckers, judgeTest, notRun } from './run-job.ts';
import type { Session } from './session.ts';

export type TestJudge = (program: Program, test: LimitedTest) => Promise<TestResult>;

export interface SolutionJudging {
  emit?: Listener<RunEvent>;
  /** Stands in for `judgeTest`, to add to what it finds. */
  judge?: TestJudge;
  /** Once it is aborted, the result holds the tests that had finished, and the rest are SK. */
  signal?: AbortSignal | undefined;
}

async function buildAll(
  session: Session,
  problem: LimitedProblem,
  solution: Solution,
): Promise<Build | UnavailableError> {
  const judgings = new Set(problem.tests.filter((test) => !test.missing).map((test) => test.judging));
  try {
    const [built] = await Promise.all([
      buildContestant(session, problem, solution),
      ...[...judgings].map((judging) => buildCheckers(session, judging)),
    ]);
    return built;
  } catch (error) {
    if (error instanceof UnavailableError) return error;
    throw error;
  }
}

/**
 * Runs as many tests at once as there are slots, and tells of each in the order of the list. After an
 * interruption the results have gaps.
 */
async function judgeInOrder(
  session: Session,
  tests: LimitedTest[],
  judge: (test: LimitedTest) => Promise<TestResult>,
  tell: Listener<TestResult>,
  signal: AbortSignal | undefined,
) {
  const results: (TestResult | undefined)[] = [];
  const queue = tests.entries();
  let told = 0;
  let hasFailed = false;
  const work = async () => {
    for (const [index, test] of queue) {
      const result = await judge(test);
      // A test that ends after the signal may have been ended by it.
      if (signal?.aborted || hasFailed) return;
      results[index] = result;
      for (let next = results[told]; next; next = results[++told]) tell(next);
    }
  };
  try {
    await Promise.all(Array.from({ length: Math.min(session.pool.slots, tests.length) }, work));
  } catch (error) {
    hasFailed = true;
    if (!signal?.aborted) throw error;
  }
  for (const untold of results.slice(told)) if (untold) tell(untold);
  return results;
}

function hasItsData(test: LimitedTest): boolean {
  return test.missing === undefined && (test.answer !== null || !needsAnswer(test));
}

/** The result that these tests add up to. */
function summarize(
  problem: Pick<LimitedProblem, 'score'>,
  tests: TestResult[],
): Pick<SolutionResult, 'verdict' | 'score' | 'tests'> {
  return { verdict: overallVerdict(tests), score: problem.score?.(tests) ?? null, tests };
}

/** The result of a solution that ran on no test, told as any other is. */
export function notJudged(
  problem: Pick<LimitedProblem, 'name' | 'tests' | 'score' | 'defaults'>,
  why: Pick<SolutionResult, 'solution' | 'build' | 'verdict' | 'message'>,
  emit: Listener<RunEvent> = () => {},
): SolutionResult {
  const { name, tests, defaults } = problem;
  const unrun = summarize(
    problem,
    tests.map((test) => notRun(test, 'not run')),
  );
  const result = { problem: name, complete: tests.every(hasItsData), ...unrun, ...why };
  emit({
    type: 'start',
    problem: name,
    solution: why.solution,
    build: why.build,
    sources: [],
    tests,
    defaults,
  });
  emit({ type: 'result', result });
  return result;
}

/** Builds a solution and judges it on every test of the problem. */
export async function judgeSolution(
  session: Session,
  problem: LimitedProblem,
  solution: Solution,
  {
    emit = () => {},
    judge = (program, test) => judgeTest(session, program, test),
    signal,
  }: SolutionJudging = {},
): Promise<SolutionResult> {
  const solution = solution.label;
  const built = await buildAll(session, problem, solution);
  // A compiler that the signal has ended says nothing about the source.
  if (signal?.aborted) throw new Interrupted();
  if (built instanceof UnavailableError)
    return notJudged(problem, { solution, build: null, verdict: 'JE', message: built.message }, emit);
  const { program, report: build } = built;
  if (!program)
    return notJudged(problem, { solution, build, verdict: 'CE', message: built.compilerOutput }, emit);

  const about = { problem: problem.name, solution, build };
  emit({
    type: 'start',
    ...about,
    sources: program.sources,
    tests: problem.tests,
    defaults: problem.defaults,
  });
  const finished = await judgeInOrder(
    session,
    problem.tests,
    (test) => judge(program, test),
    (test) => emit({ type: 'test', test }),
    signal,
  );
  const tests = problem.tests.map((test, index) => finished[index] ?? notRun(test, 'interrupted'));
  const result = {
    ...about,
    complete: problem.tests.every(hasItsData),
    message: null,
    ...summarize(problem, tests),
  };
  emit({ type: 'result', result });
  return result;
}
