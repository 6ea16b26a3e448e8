import { rmSync } from 'node:fs';
import { smallInput } from '../diagnose/excerpts.ts';
import type { FailedTest } from '../diagnose/failed-test.ts';
import { otherFilesWanted, withAnyFiles } from '../diagnose/other-files.ts';
import { faultOf } from '../files/failures.ts';
import { isFile } from '../files/listing.ts';
import type { StatedFiles } from '../model/file-use.ts';
import { type Job, type JobResult, testOf } from '../model/job.ts';
import { withDiagnostic } from '../model/result.ts';
import type { Source } from '../model/source.ts';
import { fileRuleOf, isInteractive, withJudging } from '../model/task.ts';
import type { LimitedTest } from '../model/test.ts';
import { isOwnFailure } from '../model/verdict.ts';
import type { Entry } from './entry.ts';
import { jobOf, judgeOutput } from './run-job.ts';
import type { Runner } from './runner.ts';
import { schedule } from './schedule.ts';
import type { Session } from './session.ts';

// The later pass: has diagnose/ run a solution again, on the same runner, to find out more about its first failures.

/** Each explanation costs another run, and nobody reads a hundred. */
const EXPLAINED = { wrongAnswers: 10, interactions: 3, crashes: 3 };
const LOCATABLE = new Set(['RE', 'TLE', 'MLE', 'OLE']);

function hasFailedRun({ verdict }: JobResult): boolean {
  return isOwnFailure(verdict) && verdict !== 'CE';
}

export interface Explainer {
  /** Runs a job, and keeps what an explanation may need. */
  run(job: Job): Promise<JobResult>;
  /** Is called for one job at a time, in their order. It never changes a verdict. */
  explain(job: Job, result: JobResult): Promise<JobResult>;
}

export function explainer(session: Session, runner: Runner, entry: Entry): Explainer {
  const { problem, explain: how, run = runner.run } = entry;
  if (!how) return { run, explain: async (_, result) => result };
  const { command, namesTest, most = Infinity, save = false, locate, findsCrashLine } = how;
  const { scratch } = session;
  const keptOutputs = Math.min(most, EXPLAINED.wrongAnswers);
  const left = {
    wrongAnswers: keptOutputs,
    interactions: Math.min(most, EXPLAINED.interactions),
    crashes: findsCrashLine ? Math.min(most, EXPLAINED.crashes) : 0,
    files: 1,
    checkerHints: 1,
  };
  const wrongOutputs = new Map<Job, string>();
  const failedTest = (job: Job): FailedTest => ({
    problem,
    test: testOf(job),
    scratch,
    save,
    alone: (number) => ({ ...command, test: namesTest ? job.test.name : undefined, number }),
    run: async (test, kept) =>
      run(await jobOf(session, { program: job.source, test }), { ...kept, isExtra: true }),
    schedule: (items, work) => schedule(runner, items, work),
    showProgress: (text) => session.emit({ type: 'progress', text }),
  });

  async function wrongAnswer(job: Job, result: JobResult): Promise<JobResult> {
    const shown = { ...result, input: smallInput(scratch.fileOf(job.test.input)) };
    const output = wrongOutputs.get(job) ?? scratch.path('wrong-output');
    // A result from the store or from a worker has left no output.
    const again = isFile(output) ? result : await run(job, { output, isExtra: true });
    if (again.verdict !== 'WA' || !isFile(output)) return shown;
    const { explainWrongAnswer } = await import('../diagnose/wrong-case.ts');
    const explained = await explainWrongAnswer(failedTest(job), shown, output);
    const hint = await ruleHint(testOf(job), result, output);
    const isSaid = hint?.kind === 'many-answers' && left.checkerHints-- <= 0;
    return hint && !isSaid ? withDiagnostic(explained, hint) : explained;
  }

  async function ruleHint(test: LimitedTest, result: JobResult, output: string) {
    const { judging } = test.task;
    if (judging.kind !== 'compare') return undefined;
    const { otherRule } = await import('../diagnose/other-rules.ts');
    return otherRule(problem, judging.comparison, result, command, async (comparison) => {
      const task = withJudging(test.task, { kind: 'compare', comparison });
      return (await judgeOutput(session, { ...test, task }, output))?.outcome === 'accepted';
    });
  }

  async function interaction(job: Job, result: JobResult): Promise<JobResult> {
    const { explainInteraction } = await import('../diagnose/interaction.ts');
    return explainInteraction(failedTest(job), result, () => left.interactions-- > 0);
  }

  async function located(job: Job, result: JobResult): Promise<JobResult> {
    return (await import('../diagnose/locate.ts')).locateFailure(failedTest(job), result);
  }

  async function crashLine(job: Job, result: JobResult): Promise<JobResult> {
    const { findCrashLine } = await import('../diagnose/crash-line.ts');
    const { source } = job;
    session.emit({ type: 'progress', text: `looking for the line of the crash on ${job.test.name}` });
    const program: Source = { ...source, options: { ...source.options, purpose: 'crash-line' } };
    const files = source.files.map(({ path }) => path);
    return findCrashLine(testOf(job), result, files, (test) =>
      run({ ...job, source: program, test }, { isExtra: true }),
    );
  }

  function mayNameLine({ source }: Job, { hasUnplacedCrash, suiteTests }: JobResult): boolean {
    if (!hasUnplacedCrash || suiteTests || source.options.debug) return false;
    const row = session.languages.find(({ name }) => name === source.language);
    return row?.purposes?.['crash-line'] !== undefined && left.crashes-- > 0;
  }

  /** A solution that lacks its files fails every test in the same way, so the first is enough. */
  function mayLackFiles(job: Job, result: JobResult): StatedFiles | undefined {
    const rule = fileRuleOf(job.task);
    if (rule?.kind !== 'stated' || !hasFailedRun(result) || left.files-- <= 0) return undefined;
    return session.ioOf(job.source, withAnyFiles(testOf(job)).task).kind === 'own-files' ? rule : undefined;
  }

  function passFor(job: Job, result: JobResult) {
    const { verdict, suiteTests } = result;
    if (!hasFailedRun(result) || suiteTests) return undefined;
    // A manager's talk is not recorded, and a submitted output cannot be made again for a part of its input.
    if (job.task.kind === 'manager' || job.source.options.isOutputs) return undefined;
    if (isInteractive(job)) return interaction;
    if (verdict === 'WA') return left.wrongAnswers-- > 0 ? wrongAnswer : undefined;
    return locate && LOCATABLE.has(verdict) ? located : undefined;
  }

  return {
    async run(job) {
      // Jobs start in order, so the wrong answers that are known by now are all earlier ones.
      if (wrongOutputs.size >= keptOutputs) return run(job);
      const wrongOutput = scratch.path('wrong-output');
      const result = await run(job, { wrongOutput });
      if (result.verdict === 'WA') wrongOutputs.set(job, wrongOutput);
      return result;
    },
    async explain(job, result) {
      try {
        const [rule, pass] = [mayLackFiles(job, result), passFor(job, result)];
        const seeksLine = mayNameLine(job, result);
        if (!rule && !pass && !seeksLine) return result;
        const explain = async () => {
          const hint = rule && (await otherFilesWanted(failedTest(job), rule));
          if (hint) return withDiagnostic(result, hint);
          const placed = seeksLine ? await crashLine(job, result) : result;
          return pass?.(job, placed) ?? placed;
        };
        const question = [how, job.test.name, problem.caseShape];
        return await (runner.remember?.(job, result, question, explain) ?? explain());
      } catch (error) {
        // The verdict stands whatever goes wrong in explaining it.
        return withDiagnostic(result, { kind: 'unexplained', reason: faultOf(error).message });
      } finally {
        const output = wrongOutputs.get(job);
        if (output) rmSync(output, { force: true });
      }
    },
  };
}
