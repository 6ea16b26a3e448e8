import type { Build } from '../build/builder.ts';
import { UnavailableError } from '../model/errors.ts';
import type { Listener, RunEvent } from '../model/events.ts';
import type { LimitedTest } from '../model/problem.ts';
import { needsAnswer } from '../model/problem.ts';
import type { Program } from '../model/program.ts';
import type { SolutionResult, TestResult } from '../model/result.ts';
import { overallVerdict } from '../model/verdict.ts';
import { buildContestant, type Contestant } from './contestant.ts';
import { buildHelpers, judgeTest, notRun } from './judge-test.ts';
import type { LimitedProblem } from './limits.ts';
import type { Session } from './session.ts';

export type TestJudge = (program: Program, test: LimitedTest) => Promise<TestResult>;

export interface SolutionJudging {
  emit?: Listener<RunEvent>;
  /** Stands in for `judgeTest`, to add to what it finds. */
  judge?: TestJudge;
}

async function buildAll(
  session: Session,
  problem: LimitedProblem,
  contestant: Contestant,
): Promise<Build | UnavailableError> {
  const judgings = new Set(problem.tests.filter((test) => !test.missing).map((test) => test.judging));
  try {
    const [built] = await Promise.all([
      buildContestant(session, problem, contestant),
      ...[...judgings].map((judging) => buildHelpers(session, judging)),
    ]);
    return built;
  } catch (error) {
    if (error instanceof UnavailableError) return error;
    throw error;
  }
}

/** Runs as many tests at once as there are slots, and tells of each in the order of the list. */
async function judgeInOrder(
  session: Session,
  tests: LimitedTest[],
  judge: (test: LimitedTest) => Promise<TestResult>,
  tell: Listener<TestResult>,
) {
  const results: TestResult[] = [];
  const queue = tests.entries();
  let told = 0;
  const work = async () => {
    for (const [index, test] of queue) {
      results[index] = await judge(test);
      for (let next = results[told]; next; next = results[++told]) tell(next);
    }
  };
  await Promise.all(Array.from({ length: Math.min(session.pool.slots, tests.length) }, work));
  return results;
}

function hasItsData(test: LimitedTest): boolean {
  return test.missing === undefined && (test.answer !== null || !needsAnswer(test));
}

/** The result that these tests add up to. */
function summarize(
  problem: LimitedProblem,
  tests: TestResult[],
): Pick<SolutionResult, 'verdict' | 'score' | 'tests'> {
  return { verdict: overallVerdict(tests), score: problem.score?.(tests) ?? null, tests };
}

/** Builds a solution and judges it on every test of the problem. */
export async function judgeSolution(
  session: Session,
  problem: LimitedProblem,
  contestant: Contestant,
  { emit = () => {}, judge = (program, test) => judgeTest(session, program, test) }: SolutionJudging = {},
): Promise<SolutionResult> {
  const built = await buildAll(session, problem, contestant);
  const isBuilt = !(built instanceof UnavailableError);
  const about = { problem: problem.name, solution: contestant.label, build: isBuilt ? built.report : null };
  const sources = (isBuilt && built.program?.sources) || [];
  emit({ type: 'start', ...about, sources, tests: problem.tests, defaults: problem.defaults });

  const complete = problem.tests.every(hasItsData);
  let result: SolutionResult;
  if (isBuilt && built.program) {
    const { program } = built;
    const tests = await judgeInOrder(
      session,
      problem.tests,
      (test) => judge(program, test),
      (test) => emit({ type: 'test', test }),
    );
    result = { ...about, complete, message: null, ...summarize(problem, tests) };
  } else {
    const unrun = summarize(
      problem,
      problem.tests.map((test) => notRun(test, 'not run')),
    );
    const message = isBuilt ? built.compilerWords : built.message;
    result = { ...about, complete, ...unrun, verdict: isBuilt ? 'CE' : 'JE', message };
  }
  emit({ type: 'result', result });
  return result;
}
