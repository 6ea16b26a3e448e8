import { join } from 'node:path';
import { decide, type Facts, hasCrashed } from '../check/decide.ts';
import { checkerFolders, checkOutput } from '../check/output.ts';
import { describeRun } from '../diagnose/failed-run.ts';
import { isFile } from '../files/listing.ts';
import { shownPath } from '../files/places.ts';
import { renamePatiently } from '../files/rename.ts';
import { ignoring, UnavailableError } from '../model/errors.ts';
import {
  type Job,
  type JobResult,
  type ProgramOnTest,
  type RunOptions,
  type TestRun,
  testOf,
} from '../model/job.ts';
import type { CheckerResult } from '../model/judging.ts';
import { mergeLimits } from '../model/limits.ts';
import { notRun } from '../model/result.ts';
import { reviewPoints } from '../model/scoring/review.ts';
import { isResolved, sourceAfterCrash } from '../model/source.ts';
import type { LimitedTest } from '../model/test.ts';
import { overallVerdict } from '../model/verdict.ts';
import type { TaskContext } from '../tasks/context.ts';
import { runTask } from '../tasks/tasks.ts';
import type { Session } from './session.ts';

function factsOf({ program }: TaskContext, test: LimitedTest, run: TestRun, hadOvertime: boolean): Facts {
  return {
    run: run.measurement,
    limits: test.limits,
    outOfMemory: program.outOfMemory,
    imitates: program.imitates,
    checkerResult: run.checkerResult && reviewPoints(test.pointsRule, run.checkerResult),
    interactorEndedFirst: run.interaction?.interactorEndedFirst,
    suiteTests: run.suiteTests,
    hadOvertime,
  };
}

function resultOf(test: LimitedTest, { callMs, suiteTests }: TestRun, facts: Facts): JobResult {
  const { verdict, message } = decide(facts);
  const { checkerResult } = facts;
  const { fault, cpuMs, wallMs, memoryMb } = facts.run;
  const counted = verdict === 'AC' || verdict === 'WA' ? checkerResult : null;
  return {
    ...notRun(test, message, verdict),
    ...(fault === null && { cpuMs, wallMs, memoryMb }),
    cases: counted?.cases ?? null,
    refusedCase: counted?.refusedCase,
    foundMessages: checkerResult?.foundMessages,
    score: counted?.score,
    scoreMultiplier: counted?.scoreMultiplier,
    differences: (checkerResult?.outcome === 'unchecked' ? checkerResult : counted)?.differences,
    callMs,
    // A suite's tests do not count where the toolchain is at fault.
    suiteTests: suiteTests && overallVerdict(suiteTests) === verdict ? suiteTests : undefined,
  };
}

async function runOnce(session: Session, job: Job, options: RunOptions): Promise<JobResult> {
  const [{ source, io }, test] = [job, testOf(job)];
  const built = await session.builds.of(source);
  if (!built.program) return notRun(test, built.compilerOutput, 'CE');
  const { program } = built;
  const judges = await session.buildJudges(test.task.judging);
  const data = session.scratch.filesOf(test);
  // A checker that finds no file may well blame the solution.
  const lost = judges.judging.kind !== 'compare' && Object.values(data).find((path) => path && !isFile(path));
  if (lost) return notRun(test, `cannot read ${shownPath(lost)}: it is gone`, 'JE');

  const { isConfined, tracer, useBeside } = session.pool;
  const { overtime = 1, transcript, wrongOutput } = options;
  const surroundings = { tracer, useBeside, transcript };
  const allowed = { ...test, limits: { ...test.limits, timeMs: test.limits.timeMs * overtime } };
  const { run, facts, result } = await session.pool.use(async (executor) => {
    const output = options.output ?? join(executor.folder, 'output');
    const files = { ...data, output, ...checkerFolders(executor, judges, program) };
    const context = { executor, program, test: allowed, io, files, ...judges, ...surroundings };
    const run = await runTask(context, test.task);
    const facts = factsOf(context, test, run, overtime > 1);
    const result = resultOf(test, run, facts);
    const details = describeRun({ ...context, isConfined, run, result });
    if (wrongOutput && result.verdict === 'WA' && !run.interaction) renamePatiently(output, wrongOutput);
    return { run, facts, result: { ...result, ...details } };
  });
  // Finding this out takes a job slot, so it has to wait until the run has given its own back.
  const startFault =
    hasCrashed(facts, result.verdict) &&
    (await session.builds.startFault(program, test.limits, result.stderr ?? ''));
  return startFault ? resultOf(test, run, { ...facts, startFault }) : result;
}

function inLanguage(test: LimitedTest, row: string | null): LimitedTest {
  if (!('limitsByLanguage' in test)) return test;
  const { limitsByLanguage, ...rest } = test;
  return { ...rest, limits: { ...test.limits, ...mergeLimits(limitsByLanguage?.[row ?? '']) } };
}

/** Settles the program's source and its io, each once in a session. */
export async function jobOf(session: Session, { program, test }: ProgramOnTest): Promise<Job> {
  const source = isResolved(program) ? program : await session.builds.resolve(program);
  return {
    source,
    test: inLanguage(test, source.language),
    task: test.task,
    io: session.ioOf(source, test.task),
  };
}

/**
 * Builds what the job names, once in a session, and judges it as soon as a job slot is free. A flow that makes its
 * tests as it goes may give the program and the test instead.
 */
export async function runJob(
  session: Session,
  given: Job | ProgramOnTest,
  options: RunOptions = {},
): Promise<JobResult> {
  if (given.test.missing !== undefined) return notRun(given.test, given.test.missing);
  const job = 'source' in given ? given : await jobOf(session, given);
  const first = await runOnce(session, job, options);
  const source = first.verdict === 'RE' && sourceAfterCrash(job.source);
  const second =
    source && (await runOnce(session, { ...job, source }, options).catch(ignoring(UnavailableError)));
  if (!second || ['RE', 'CE', 'JE'].includes(second.verdict)) return first;
  return { ...second, diagnostics: [{ kind: 'ran-as-python2' }, ...(second.diagnostics ?? [])] };
}

/** What the test's judging says of an output file, as if a solution had printed it. Null without an answer. */
export async function judgeOutput(
  session: Session,
  test: LimitedTest,
  output: string,
): Promise<CheckerResult | null> {
  const judges = await session.buildJudges(test.task.judging);
  const data = session.scratch.filesOf(test);
  return session.pool.use((executor) =>
    checkOutput({ executor, ...judges, files: { ...data, output, ...checkerFolders(executor, judges) } }),
  );
}
