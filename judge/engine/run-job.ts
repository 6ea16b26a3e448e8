import { join } from 'node:path';
import type { BuiltChecker } from '../check/checkers.ts';
import { decide } from '../check/decide.ts';
import { gatherClues, hiddenTrace, withSandboxHint } from '../diagnose/failed-run.ts';
import { type Observation, ruleOnOutput, runTrial, type Trial } from '../flows/trial.ts';
import type { Checker, CheckerResult, Judging } from '../model/judging.ts';
import { capturedText } from '../model/measurement.ts';
import type { LimitedTest } from '../model/problem.ts';
import type { Program } from '../model/program.ts';
import type { TestResult } from '../model/result.ts';
import type { Session } from './session.ts';

export interface JudgeOptions {
  /** Where the output is to stay; otherwise the next run overwrites it. */
  output?: string;
  /** Called after a wrong answer, while its file is still there. */
  onWrongOutput?(path: string): void;
  /** Where to record an interactive run. */
  transcript?: string;
}

const NO_ANSWER = { text: '' };
const STDERR_KEPT = 4000;

export function notRun({ name, set, limits, ignored }: LimitedTest, message: string | null): TestResult {
  return {
    name,
    set,
    verdict: 'SK',
    message,
    cpuMs: null,
    wallMs: null,
    memoryMb: null,
    limits,
    cases: null,
    ignored,
  };
}

/** Builds the checkers and the interactor, once in a session. */
export async function buildCheckers(
  session: Session,
  judging: Judging,
): Promise<Pick<Trial, 'checkers' | 'interactor'>> {
  if (judging.kind === 'compare') return { checkers: [] };
  const build = async (helper: Checker, role: string): Promise<BuiltChecker> => ({
    ...helper,
    program: await session.buildForJury(helper.source, role),
  });
  const checkers = judging.kind === 'check' ? judging.checkers : [judging.checker ?? []].flat();
  const [interactor, ...built] = await Promise.all([
    judging.kind === 'interact' ? build(judging.interactor, 'interactor') : undefined,
    ...checkers.map((checker) => build(checker, 'checker')),
  ]);
  return { interactor, checkers: built };
}

function keptStderr({ program }: Trial, { run }: Observation): string | undefined {
  if (run.stderr.totalBytes === 0) return undefined;
  const whole = capturedText(run.stderr);
  const text = program.explainStderr?.(whole) ?? whole;
  if (text.length <= 2 * STDERR_KEPT) return text;
  return `${text.slice(0, STDERR_KEPT)}\n[… clipped: ${run.stderr.totalBytes} bytes in all …]\n${text.slice(-STDERR_KEPT)}`;
}

function toResult(trial: Trial, observed: Observation): TestResult {
  const { test, program } = trial;
  const { run, interaction } = observed;
  const checkerResult =
    observed.checkerResult && (test.review?.(observed.checkerResult) ?? observed.checkerResult);
  const ruledFirst = interaction?.interactorEndedFirst;
  const { verdict, message } = decide({
    run,
    limits: test.limits,
    outOfMemory: program.outOfMemory,
    checkerResult,
    ruledFirst,
  });
  const counts = verdict === 'AC' || verdict === 'WA' ? checkerResult : null;
  const hasRun = run.fault === null;
  return {
    name: test.name,
    set: test.set,
    verdict,
    message,
    cpuMs: hasRun ? run.cpuMs : null,
    wallMs: hasRun ? run.wallMs : null,
    memoryMb: hasRun ? run.memoryMb : null,
    limits: test.limits,
    cases: counts?.cases ?? null,
    ignored: test.ignored,
    foundMessages: checkerResult?.foundMessages,
    score: counts?.score,
    scoreMultiplier: counts?.scoreMultiplier,
    differences: counts?.differences,
    stderr: keptStderr(trial, observed),
    trace: hiddenTrace(observed.run, verdict),
    ...gatherClues(trial, observed, verdict),
  };
}

/** Judges one program on one test, as soon as a job slot is free. */
export async function judgeTest(
  session: Session,
  program: Program,
  test: LimitedTest,
  options: JudgeOptions = {},
): Promise<TestResult> {
  if (test.missing !== undefined) return notRun(test, test.missing);
  const helpers = await buildCheckers(session, test.judging);
  const answer = test.answer ?? (helpers.interactor ? NO_ANSWER : null);
  const { result, run } = await session.pool.use(async (executor) => {
    const trial: Trial = {
      executor,
      program,
      test,
      input: session.fileOf(test.input),
      answer: answer === null ? null : session.fileOf(answer),
      output: options.output ?? join(executor.folder, 'output'),
      transcript: options.transcript,
      ...helpers,
    };
    const observed = await runTrial(trial);
    const result = toResult(trial, observed);
    if (result.verdict === 'WA' && !trial.interactor) options.onWrongOutput?.(trial.output);
    return { result, run: observed.run };
  });
  if (result.verdict === 'AC' || result.verdict === 'JE') return result;
  // An interactor may be the first to end, and so turn a solution that never started into a WA.
  const hasCrashed =
    result.verdict === 'RE' || (result.verdict === 'WA' && run.stoppedFor === null && run.exitCode !== 0);
  const fault = hasCrashed && (await session.builds.startFault(program, test.limits, result.stderr ?? ''));
  if (fault) return { ...notRun(test, fault), verdict: 'JE' };
  return session.pool.isConfined ? withSandboxHint(result) : result;
}

/** The result on an output file, as if a solution had printed it. Null if there is nothing to rule by. */
export async function judgeOutput(
  session: Session,
  test: LimitedTest,
  output: string,
): Promise<CheckerResult | null> {
  const helpers = await buildCheckers(session, test.judging);
  const input = session.fileOf(test.input);
  const answer = test.answer === null ? null : session.fileOf(test.answer);
  return session.pool.use((executor) => ruleOnOutput({ executor, test, input, answer, output, ...helpers }));
}
