import { rmSync } from 'node:fs';
import { smallInput } from '../diagnose/excerpts.ts';
import type { FailedTest } from '../diagnose/failed-test.ts';
import { isSystemError } from '../files/failures.ts';
import { UsageError } from '../model/errors.ts';
import type { Job } from '../model/job.ts';
import type { Problem } from '../model/problem.ts';
import { type CaseRun, type TestResult, withDiagnostic } from '../model/result.ts';
import { isInteractive } from '../model/task.ts';
import { isFailure } from '../model/verdict.ts';
import type { SolutionJudging } from './judge-solution.ts';
import { runJob } from './run-job.ts';
import { schedule } from './schedule.ts';
import type { Session } from './session.ts';

// Has diagnose/ run a solution again, to find out more about its first failures.

export interface Explaining {
  /** How to run this solution on this problem, less the test and the case. */
  command: Omit<CaseRun, 'number'>;
  /** Whether a command must name the test to single it out. */
  namesTest: boolean;
  /** Keeps a failing case that is shown as a test of its own. */
  save?: boolean;
  /** After a crash or a broken limit, runs the cases apart to find the one at fault. */
  locate?: boolean;
}

/** Each explanation costs another run, and nobody reads a hundred. */
const EXPLAINED = { wrongAnswers: 10, interactions: 3 };
const LOCATABLE = new Set(['RE', 'TLE', 'MLE', 'OLE']);

export function explainer(
  session: Session,
  problem: Problem,
  { command, namesTest, save = false, locate }: Explaining,
): Required<Pick<SolutionJudging, 'run' | 'explain'>> {
  const { scratch } = session;
  const left = { ...EXPLAINED };
  const wrongOutputs = new Map<Job, string>();
  const failedTest = ({ program, test }: Job): FailedTest => ({
    problem,
    test,
    scratch,
    save,
    alone: (number) => ({ ...command, test: namesTest ? test.name : undefined, number }),
    run: (other, kept) => runJob(session, { program, test: other }, kept),
    schedule: (items, work) => schedule(session.pool, items, work),
    showProgress: (text) => session.emit({ type: 'progress', text }),
  });

  async function explain(job: Job, result: TestResult): Promise<TestResult> {
    if (isInteractive(job.test)) {
      const { explainInteraction } = await import('../diagnose/interaction.ts');
      return explainInteraction(failedTest(job), result, () => left.interactions-- > 0);
    }
    if (locate && LOCATABLE.has(result.verdict))
      return (await import('../diagnose/locate.ts')).locateFailure(failedTest(job), result);
    const output = wrongOutputs.get(job);
    if (output === undefined || left.wrongAnswers-- <= 0) return result;
    const shown = { ...result, input: smallInput(scratch.fileOf(job.test.input)) };
    return (await import('../diagnose/wrong-case.ts')).explainWrongAnswer(failedTest(job), shown, output);
  }

  return {
    async run(job) {
      // Jobs start in order, so the wrong answers that are known by now are all earlier ones.
      if (wrongOutputs.size >= EXPLAINED.wrongAnswers) return runJob(session, job);
      const wrongOutput = scratch.path('wrong-output');
      const result = await runJob(session, job, { wrongOutput });
      if (result.verdict === 'WA' && !isInteractive(job.test)) wrongOutputs.set(job, wrongOutput);
      return result;
    },
    async explain(job, result) {
      if (!isFailure(result.verdict) || result.verdict === 'JE' || result.parts) return result;
      try {
        return await explain(job, result);
      } catch (error) {
        // The verdict stands whatever goes wrong in explaining it.
        if (!(error instanceof UsageError || isSystemError(error))) throw error;
        return withDiagnostic(result, { kind: 'unexplained', reason: error.message });
      } finally {
        const output = wrongOutputs.get(job);
        if (output) rmSync(output, { force: true });
      }
    },
  };
}
