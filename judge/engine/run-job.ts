import { join } from 'node:path';
import { decide } from '../check/decide.ts';
import { checkerFolders, checkOutput } from '../check/output.ts';
import { describeRun } from '../diagnose/failed-run.ts';
import { isFile } from '../files/listing.ts';
import { shownPath } from '../files/places.ts';
import { renamePatiently } from '../files/rename.ts';
import type { Job, KeptFiles, TestRun } from '../model/job.ts';
import type { CheckerResult } from '../model/judging.ts';
import type { LimitedTest } from '../model/problem.ts';
import { notRun, type TestResult } from '../model/result.ts';
import { reviewPoints } from '../model/scoring/review.ts';
import type { TaskContext } from '../tasks/context.ts';
import { runTask } from '../tasks/tasks.ts';
import { withParts } from './parts.ts';
import type { Session } from './session.ts';

function toResult({ test, program }: TaskContext, run: TestRun): TestResult {
  const { measurement, interaction, callMs } = run;
  const checkerResult = run.checkerResult && reviewPoints(test.pointsRule, run.checkerResult);
  const { verdict, message } = decide({
    run: measurement,
    limits: test.limits,
    outOfMemory: program.outOfMemory,
    checkerResult,
    interactorEndedFirst: interaction?.interactorEndedFirst,
  });
  const { cpuMs, wallMs, memoryMb } = measurement;
  const role = interaction ? 'interactor' : 'checker';
  const counted = verdict === 'AC' || verdict === 'WA' ? checkerResult : null;
  return {
    ...notRun(test, message ?? (verdict === 'WA' ? `The ${role} gives no reason.` : null), verdict),
    ...(measurement.fault === null && { cpuMs, wallMs, memoryMb }),
    cases: counted?.cases ?? null,
    refusedCase: counted?.refusedCase,
    foundMessages: checkerResult?.foundMessages,
    score: counted?.score,
    scoreMultiplier: counted?.scoreMultiplier,
    differences: counted?.differences,
    callMs,
  };
}

/** A failure that this machine's toolchain may have caused is a JE. Finding out takes a job slot. */
async function clearOfToolchain(
  session: Session,
  { program, test }: TaskContext,
  { measurement }: TestRun,
  result: TestResult,
): Promise<TestResult> {
  const { verdict, stderr } = result;
  if (program.imitates && verdict !== 'AC') {
    const message = `It got ${verdict} on an imitation, which may be at fault. ${program.imitates}`;
    return { ...notRun(test, message, 'JE'), stderr };
  }
  // An interactor may be the first to end, and so turn a solution that never started into a WA.
  const hasCrashed =
    verdict === 'RE' || (verdict === 'WA' && measurement.stoppedFor === null && measurement.exitCode !== 0);
  const fault = hasCrashed && (await session.builds.startFault(program, test.limits, stderr ?? ''));
  return fault ? notRun(test, fault, 'JE') : result;
}

/** Builds what the job names, once in a session, and judges it as soon as a job slot is free. */
export async function runJob(session: Session, job: Job, kept: KeptFiles = {}): Promise<TestResult> {
  const { test } = job;
  if (test.missing !== undefined) return notRun(test, test.missing);
  const built = await session.build(job.program);
  if (!built.program) return notRun(test, built.compilerOutput, 'CE');
  const { program } = built;
  const judges = await session.buildJudges(test.task.judging);
  const data = session.scratch.filesOf(test);
  // A checker that finds no file may well blame the solution.
  const lost = judges.judging.kind !== 'compare' && Object.values(data).find((path) => path && !isFile(path));
  if (lost) return notRun(test, `cannot read ${shownPath(lost)}: it is gone`, 'JE');

  const { isConfined, tracer } = session.pool;
  const surroundings = { isConfined, tracer, emit: session.emit, transcript: kept.transcript };
  const { context, run, result } = await session.pool.use(async (executor) => {
    const output = kept.output ?? join(executor.folder, 'output');
    const files = { ...data, output, ...checkerFolders(executor, judges, program) };
    const context = { executor, program, test, files, ...judges, ...surroundings };
    const run = await runTask(context, test.task);
    const result = run.parts ? withParts(toResult(context, run), run.parts) : toResult(context, run);
    const details = describeRun({ ...context, run, result });
    if (kept.wrongOutput && result.verdict === 'WA' && !run.interaction)
      renamePatiently(output, kept.wrongOutput);
    return { context, run, result: { ...result, ...details } };
  });
  return clearOfToolchain(session, context, run, result);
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
