import { judgeOne } from '../../engine/judge-all.ts';
import type { Session } from '../../engine/session.ts';
import { shownPath } from '../../files/places.ts';
import { expectationOf } from '../../formats/workspace/expectation.ts';
import { UsageError } from '../../model/errors.ts';
import { allowsCompileError, breachOf, type Expectation } from '../../model/expectations/expectation.ts';
import type { ExampleSolution, LimitedProblem } from '../../model/problem.ts';
import type { ProgramSource } from '../../model/program.ts';
import type { SolutionResult } from '../../model/result.ts';
import type { Scoring } from '../../model/scoring/scoring.ts';
import { asSolutionOf } from '../../model/solution.ts';
import { decidingTests, isFailure } from '../../model/verdict.ts';
import type { Remark } from '../../model/verification.ts';
import type { Timings } from './timings.ts';

export interface JudgedExample {
  remark: Remark;
  /** Present if the solution was judged. */
  outcome?: { source: ProgramSource; expectation: Expectation; result: SolutionResult };
}

type Assessment = [Remark['status'], string];

function assess(expectation: Expectation, result: SolutionResult, scoring: Scoring): Assessment {
  const broken = result.tests.find((test) => test.verdict === 'JE');
  if (broken || result.verdict === 'JE')
    return ['unknown', `was not judged: ${broken?.message ?? result.message}`];
  if (result.verdict === 'CE' && !allowsCompileError(expectation))
    return ['failed', `does not compile\n${result.message}`];
  const breach = breachOf(expectation, result, scoring);
  const tests = decidingTests(result.tests);
  const failed = tests.find((test) => isFailure(test.verdict));
  const skipped = result.verdict === 'CE' ? undefined : tests.find((test) => test.verdict === 'SK');
  if (skipped && !failed) return ['unknown', `was not judged on ${skipped.name}: ${skipped.message}`];
  if (breach === undefined) return ['ok', `is ${expectation.description}`];
  return ['failed', failed ? `${breach}\n${failed.name}: ${failed.message}` : breach];
}

export async function judgeExample(
  session: Session,
  problem: LimitedProblem,
  example: ExampleSolution,
  timings: Timings,
): Promise<JudgedExample> {
  const label = shownPath(example.source.path);
  const remark = (status: Remark['status'], message: string) => ({
    remark: { topic: 'attempt' as const, status, message },
  });
  try {
    const expectation = expectationOf(problem, example);
    if (!expectation) {
      const wayOut =
        problem.format === 'kattis'
          ? 'move it to a folder such as accepted'
          : 'start it with a comment "expect: AC"';
      return remark('remark', `${label} declares no verdict; to have it checked, ${wayOut}`);
    }
    session.emit({ type: 'progress', text: `judging ${label}` });
    const solution = { name: label, source: asSolutionOf(problem, example.source) };
    const run = timings.runFor(expectation, problem);
    // A package's own submission answers for its verdict even in a language that contestants may not use.
    const entry = { problem: { ...problem, allowedLanguages: undefined }, solution, run };
    const result = await judgeOne(session, entry);
    const [status, message] = assess(expectation, result, problem.scoring);
    return {
      ...remark(status, `${label} ${message}`),
      outcome: status === 'unknown' ? undefined : { source: solution.source, expectation, result },
    };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return remark('failed', error.message);
  }
}
