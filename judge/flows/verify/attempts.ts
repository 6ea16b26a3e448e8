import { shownPath } from '../../files/places.ts';
import { UsageError } from '../../model/errors.ts';
import type { Attempt, Expectation } from '../../model/problem.ts';
import type { SolutionResult, TestResult } from '../../model/result.ts';
import { isFailure } from '../../model/verdict.ts';
import { solutionOf } from '../contestant.ts';
import { judgeSolution, type TestJudge } from '../judge-solution.ts';
import { judgeTest } from '../judge-test.ts';
import type { LimitedProblem } from '../limits.ts';
import type { Session } from '../session.ts';
import type { Remark } from './test-data.ts';

export interface JudgedAttempt {
  remark: Remark;
  /** Present if the attempt got what it declares. */
  outcome?: { expectation: Expectation; result: SolutionResult };
}

/** Lets a slow attempt run on past its limit, to see how far it is from passing. */
function withOvertime(session: Session, factor: number): TestJudge {
  return async (program, test) => {
    const { limits } = test;
    const result = await judgeTest(session, program, {
      ...test,
      limits: { ...limits, timeMs: limits.timeMs * factor },
    });
    const isOver = result.verdict !== 'JE' && (result.cpuMs ?? result.wallMs ?? 0) > limits.timeMs;
    const late: Partial<TestResult> = { verdict: 'TLE', message: 'over the time limit', cases: null };
    return { ...result, limits, ...(isOver ? late : {}) };
  };
}

export async function judgeAttempt(
  session: Session,
  problem: LimitedProblem,
  attempt: Attempt,
  slowMargin: number,
): Promise<JudgedAttempt> {
  const label = shownPath(attempt.source.path);
  const remark = (status: Remark['status'], message: string) => ({
    remark: { topic: 'attempt' as const, status, message: `${label} ${message}` },
  });
  const { expectation } = attempt;
  if (!expectation)
    return remark('remark', 'declares no verdict; to have it checked, start it with a comment "expect: AC"');

  session.emit({ type: 'progress', text: `judging ${label}` });
  const contestant = { label, source: solutionOf(problem, attempt.source) };
  const judge = expectation.speed === 'slow' ? withOvertime(session, slowMargin) : undefined;
  let result: SolutionResult;
  try {
    result = await judgeSolution(session, problem, contestant, { judge });
  } catch (error) {
    if (error instanceof UsageError) return remark('unknown', `was not judged: ${error.message}`);
    throw error;
  }
  const broken = result.tests.find((test) => test.verdict === 'JE');
  if (broken || result.verdict === 'JE')
    return remark('unknown', `was not judged: ${broken?.message ?? result.message}`);
  const breach = expectation.breach(result);
  if (breach === null)
    return { ...remark('ok', `is ${expectation.description}`), outcome: { expectation, result } };
  const failed = result.tests.find((test) => isFailure(test.verdict));
  const detail = failed ? `${failed.name}: ${failed.message}` : result.message;
  return remark('failed', detail ? `${breach}\n${detail}` : breach);
}
