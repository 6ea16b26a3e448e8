import { placeTest } from '../formats/save-test.ts';
import { expectationOf } from '../formats/workspace/expectation.ts';
import { breachOf } from '../model/expectations/expectation.ts';
import type { CheckerResult } from '../model/judging.ts';
import { limitFrom } from '../model/limits.ts';
import type { ExampleSolution, Problem, Test } from '../model/problem.ts';
import type { SolutionResult, TestResult } from '../model/result.ts';
import { reviewPoints } from '../model/scoring/review.ts';
import { scoreOf } from '../model/scoring/scoring.ts';

// The library's problems keep the fields and methods of its first release.

/** Methods are not enumerable, so that the whole is still plain data. */
function withMethods<Data extends object, Methods extends object>(
  data: Data,
  methods: Methods,
): Data & Methods {
  const hidden = Object.entries(methods).map(([name, value]) => [name, { value }]);
  return Object.defineProperties(data, Object.fromEntries(hidden)) as Data & Methods;
}

export function releasedTest(test: Test) {
  const review = (result: CheckerResult) => reviewPoints(test.pointsRule, result);
  return withMethods({ ...test, judging: test.task.judging }, { review });
}

function attemptOf(problem: Problem, example: ExampleSolution) {
  return {
    source: example.source,
    get expectation() {
      const declared = expectationOf(problem, example);
      if (!declared) return null;
      const breach = (result: SolutionResult) => breachOf(declared, result, problem.scoring) ?? null;
      return withMethods({ ...declared }, { breach });
    },
  };
}

export function releasedProblem(problem: Problem) {
  const { scoring, newTest, allowedLanguages: allowed, timeLimitRule } = problem;
  const unrun = scoreOf(scoring, []);
  const fields = {
    ...problem,
    ...problem.verification,
    tests: problem.tests.map(releasedTest),
    newTest: { ...newTest, judging: newTest.task.judging },
    attempts: problem.solutions.map((example) => attemptOf(problem, example)),
  };
  return withMethods(fields, {
    placeTest: (name: string) => placeTest(problem.testFolders, name),
    score: unrun ? (tests: TestResult[]) => scoreOf(scoring, tests) ?? unrun : undefined,
    refuseLanguage:
      allowed &&
      ((row: string) => (allowed.includes(row) ? null : `the package allows only ${allowed.join(', ')}.`)),
    deriveTimeLimit: timeLimitRule && ((slowestMs: number) => limitFrom(timeLimitRule, slowestMs)),
  });
}
