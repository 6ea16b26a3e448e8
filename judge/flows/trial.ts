import { copyFileSync, cpSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type BuiltChecker, freshFeedbackFolder, runChecker, runInteractor } from '../check/checkers.ts';
import { compareFiles } from '../check/compare.ts';
import type { CheckerFiles } from '../check/conventions/convention.ts';
import { runFailure } from '../check/decide.ts';
import { causeOf, isSystemError } from '../files/failures.ts';
import { isFile, isFolder, sizeOf } from '../files/listing.ts';
import { shownPath } from '../files/places.ts';
import type { CheckerResult, Comparison } from '../model/judging.ts';
import { faultyRun, type Interaction, type Measurement } from '../model/measurement.ts';
import type { LimitedTest } from '../model/problem.ts';
import type { Program } from '../model/program.ts';
import type { Execution, Executor } from '../process/executor.ts';

// Runs a solution on one test in one job slot, and has its output ruled on.

export interface Trial {
  executor: Executor;
  program: Program;
  test: LimitedTest;
  input: string;
  answer: string | null;
  output: string;
  checkers: BuiltChecker[];
  interactor?: BuiltChecker;
  transcript?: string;
}

export interface Observation {
  run: Measurement;
  checkerResult: CheckerResult | null;
  interaction?: Interaction;
  /** Where a kata's driver wrote the time of each call. */
  callTimes?: string;
}

function executionOf({ program, test, answer }: Trial): Execution {
  return { program, args: test.args, limits: test.limits, filesFolder: test.filesFolder, secret: answer };
}

function hasFailed({ program, test }: Trial, run: Measurement): boolean {
  return runFailure({ run, limits: test.limits, outOfMemory: program.outOfMemory }) !== undefined;
}

async function runBatch(trial: Trial, input: string): Promise<Omit<Observation, 'ruling'>> {
  const { executor, output } = trial;
  if (!trial.program.isKata) return { run: await executor.run({ ...executionOf(trial), input, output }) };
  const callTimes = join(executor.folder, 'call-times');
  const files = [output, callTimes];
  for (const file of files) writeFileSync(file, '');
  const run = await executor.run({ ...executionOf(trial), input, args: files, writes: files });
  return { run: { ...run, outputBytes: sizeOf(output) }, callTimes };
}

function compare(answer: string, output: string, comparison: Comparison): CheckerResult {
  try {
    return compareFiles(answer, output, comparison);
  } catch (error) {
    const path = (isSystemError(error) && error.path) || answer;
    return { outcome: 'broken', message: `cannot read ${shownPath(path)}: ${causeOf(error)}` };
  }
}

/** Every checker must accept. One that does so cannot raise the points that were given before it. */
async function check(
  { executor, checkers }: Pick<Trial, 'runner' | 'checkers'>,
  files: CheckerFiles,
  earlier: CheckerResult | null = null,
): Promise<CheckerResult | null> {
  let checkerResult = earlier;
  for (const checker of checkers) {
    const next = await runChecker(executor, checker, files);
    if (next.outcome !== 'accepted') return next;
    checkerResult = {
      ...next,
      message: next.message ?? checkerResult?.message ?? null,
      score: lower(next.score, checkerResult?.score),
      scoreMultiplier: lower(next.scoreMultiplier, checkerResult?.scoreMultiplier),
    };
  }
  return checkerResult;
}

function lower(left: number | undefined, right: number | undefined): number | undefined {
  return left === undefined || right === undefined ? (left ?? right) : Math.min(left, right);
}

async function interact(trial: Trial, interactor: BuiltChecker, given: CheckerFiles): Promise<Observation> {
  if (interactor.convention === 'module') {
    const cause = `${shownPath(interactor.source.path)} is a checker module, which cannot talk to a solution`;
    return {
      run: faultyRun(`${cause}; an interactor follows the testlib or the kattis convention`),
      checkerResult: null,
    };
  }
  const files = { ...given, output: join(given.feedback, 'interactor-output') };
  writeFileSync(files.output, '');
  const { interaction, checkerResult } = await runInteractor(
    trial.executor,
    executionOf(trial),
    interactor,
    files,
    trial.transcript,
  );
  const run = interaction.solution;
  const isSettled =
    checkerResult.outcome !== 'accepted' || hasFailed(trial, run) || trial.checkers.length === 0;
  if (isSettled) return { run, interaction, checkerResult };
  if (trial.test.answer !== null)
    return { run, interaction, checkerResult: await check(trial, files, checkerResult) };
  // The checker has nothing to compare with; what the interactor wrote may become the answer.
  copyFileSync(files.output, trial.output);
  return { run, interaction, checkerResult: null };
}

async function runPass(trial: Trial, files: CheckerFiles): Promise<Observation> {
  if (trial.interactor) return interact(trial, trial.interactor, files);
  const observed = await runBatch(trial, files.input);
  return { ...observed, checkerResult: hasFailed(trial, observed.run) ? null : await check(trial, files) };
}

/** Limits hold for each pass apart, so the figures are those of the heaviest. */
function heaviest(earlier: Measurement, last: Measurement): Measurement {
  const larger = (left: number | null, right: number | null) =>
    left === null || right === null ? null : Math.max(left, right);
  return {
    ...last,
    cpuMs: larger(earlier.cpuMs, last.cpuMs),
    memoryMb: larger(earlier.memoryMb, last.memoryMb),
    wallMs: Math.max(earlier.wallMs, last.wallMs),
  };
}

/** A Kattis validator asks for another run of the solution by leaving `nextpass.in`. */
async function runPasses(
  trial: Trial,
  files: CheckerFiles,
  passesLeft: number | undefined,
): Promise<Observation> {
  const observed = await runPass(trial, files);
  const asked = join(files.feedback, 'nextpass.in');
  if (!isFile(asked) || hasFailed(trial, observed.run)) return observed;
  if (observed.checkerResult?.outcome === 'broken') return observed;
  const broken = (cause: string): Observation => ({
    ...observed,
    checkerResult: { outcome: 'broken', message: `The validator ${cause}.` },
  });
  if (passesLeft === undefined) return broken('asked for another pass, but the problem is not multi-pass');
  if (observed.checkerResult?.outcome !== 'accepted')
    return broken('asked for another pass and rejected this one');
  if (passesLeft <= 1) return broken('asked for more passes than validation_passes allows');

  const input = join(trial.executor.folder, 'next-pass');
  renameSync(asked, input);
  const later = await runPasses(trial, { ...files, input }, passesLeft - 1);
  return { ...later, run: heaviest(observed.run, later.run) };
}

/** A folder that holds the solution's files and the included ones, if a helper is to find them. */
function submittedFolder({ executor, program, checkers, interactor }: Trial): string | undefined {
  if (![...checkers, interactor].some((helper) => helper?.amongSubmittedFiles)) return undefined;
  const path = program.filesFolder ?? program.sourcePath;
  if (path === undefined || isFolder(path)) return path;
  const folder = join(executor.folder, 'submitted');
  rmSync(folder, { recursive: true, force: true });
  cpSync(path, join(folder, basename(path)), { dereference: true });
  return folder;
}

export async function runTrial(trial: Trial): Promise<Observation> {
  const { executor, test, input, answer, output } = trial;
  const { judging } = test;
  if (answer !== null && judging.kind !== 'compare') {
    const lost = [input, answer].find((path) => !isFile(path));
    if (lost) return { run: faultyRun(`cannot read ${shownPath(lost)}: it is gone`), checkerResult: null };
    const folders = { feedback: freshFeedbackFolder(executor), submitted: submittedFolder(trial) };
    return runPasses(trial, { input, answer, output, ...folders }, judging.passes);
  }
  const observed = await runBatch(trial, input);
  const canCompare = answer !== null && judging.kind === 'compare' && !hasFailed(trial, observed.run);
  return { ...observed, checkerResult: canCompare ? compare(answer, output, judging.comparison) : null };
}

/** Rules on an output that is already there. */
export async function ruleOnOutput(trial: Omit<Trial, 'program'>): Promise<CheckerResult | null> {
  const { executor, test, input, answer, output } = trial;
  if (answer === null) return null;
  if (test.judging.kind === 'compare') return compare(answer, output, test.judging.comparison);
  return check(trial, { input, answer, output, feedback: freshFeedbackFolder(executor) });
}
