import { copyFileSync, cpSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type BuiltHelper, freshFeedbackFolder, runChecker, runInteractor } from '../check/checkers.ts';
import { compareFiles } from '../check/compare.ts';
import type { Papers } from '../check/conventions/convention.ts';
import { runFailure } from '../check/decide.ts';
import { causeOf, isSystemError } from '../files/failures.ts';
import { isFile, isFolder, sizeOf } from '../files/listing.ts';
import { shownPath } from '../files/places.ts';
import type { Comparison, Ruling } from '../model/judging.ts';
import { type Dialogue, faultyRun, type Measurement } from '../model/measurement.ts';
import type { LimitedTest } from '../model/problem.ts';
import type { Program } from '../model/program.ts';
import type { Launch, Runner } from '../process/executor.ts';

// Runs a solution on one test in one job slot, and has its output ruled on.

export interface Trial {
  runner: Runner;
  program: Program;
  test: LimitedTest;
  input: string;
  answer: string | null;
  output: string;
  checkers: BuiltHelper[];
  interactor?: BuiltHelper;
  transcript?: string;
}

export interface Observation {
  run: Measurement;
  ruling: Ruling | null;
  dialogue?: Dialogue;
  /** Where a kata's driver wrote the time of each call. */
  callTimes?: string;
}

function launchOf({ program, test, answer }: Trial): Launch {
  return { program, args: test.args, limits: test.limits, filesFolder: test.filesFolder, secret: answer };
}

function hasFailed({ program, test }: Trial, run: Measurement): boolean {
  return runFailure({ run, limits: test.limits, outOfMemory: program.outOfMemory }) !== undefined;
}

async function runBatch(trial: Trial, input: string): Promise<Omit<Observation, 'ruling'>> {
  const { runner, output } = trial;
  if (!trial.program.isKata) return { run: await runner.run({ ...launchOf(trial), input, output }) };
  const callTimes = join(runner.folder, 'call-times');
  const files = [output, callTimes];
  for (const file of files) writeFileSync(file, '');
  const run = await runner.run({ ...launchOf(trial), input, args: files, writes: files });
  return { run: { ...run, outputBytes: sizeOf(output) }, callTimes };
}

function compare(answer: string, output: string, comparison: Comparison): Ruling {
  try {
    return compareFiles(answer, output, comparison);
  } catch (error) {
    const path = (isSystemError(error) && error.path) || answer;
    return { outcome: 'broken', message: `cannot read ${shownPath(path)}: ${causeOf(error)}` };
  }
}

/** Every checker must accept. One that does so cannot raise the points that were given before it. */
async function check(
  { runner, checkers }: Pick<Trial, 'runner' | 'checkers'>,
  papers: Papers,
  earlier: Ruling | null = null,
): Promise<Ruling | null> {
  let ruling = earlier;
  for (const checker of checkers) {
    const next = await runChecker(runner, checker, papers);
    if (next.outcome !== 'accepted') return next;
    ruling = {
      ...next,
      message: next.message ?? ruling?.message ?? null,
      score: lower(next.score, ruling?.score),
      scoreMultiplier: lower(next.scoreMultiplier, ruling?.scoreMultiplier),
    };
  }
  return ruling;
}

function lower(left: number | undefined, right: number | undefined): number | undefined {
  return left === undefined || right === undefined ? (left ?? right) : Math.min(left, right);
}

async function converse(trial: Trial, interactor: BuiltHelper, given: Papers): Promise<Observation> {
  if (interactor.convention === 'module') {
    const cause = `${shownPath(interactor.source.path)} is a checker module, which cannot talk to a solution`;
    return {
      run: faultyRun(`${cause}; an interactor follows the testlib or the kattis convention`),
      ruling: null,
    };
  }
  const papers = { ...given, output: join(given.feedback, 'interactor-output') };
  writeFileSync(papers.output, '');
  const { dialogue, ruling } = await runInteractor(
    trial.runner,
    launchOf(trial),
    interactor,
    papers,
    trial.transcript,
  );
  const run = dialogue.solution;
  const isSettled = ruling.outcome !== 'accepted' || hasFailed(trial, run) || trial.checkers.length === 0;
  if (isSettled) return { run, dialogue, ruling };
  if (trial.test.answer !== null) return { run, dialogue, ruling: await check(trial, papers, ruling) };
  // The checker has nothing to compare with; what the interactor wrote may become the answer.
  copyFileSync(papers.output, trial.output);
  return { run, dialogue, ruling: null };
}

async function runPass(trial: Trial, papers: Papers): Promise<Observation> {
  if (trial.interactor) return converse(trial, trial.interactor, papers);
  const observed = await runBatch(trial, papers.input);
  return { ...observed, ruling: hasFailed(trial, observed.run) ? null : await check(trial, papers) };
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
async function runPasses(trial: Trial, papers: Papers, passesLeft: number | undefined): Promise<Observation> {
  const observed = await runPass(trial, papers);
  const asked = join(papers.feedback, 'nextpass.in');
  if (!isFile(asked) || hasFailed(trial, observed.run)) return observed;
  if (observed.ruling?.outcome === 'broken') return observed;
  const broken = (cause: string): Observation => ({
    ...observed,
    ruling: { outcome: 'broken', message: `The validator ${cause}.` },
  });
  if (passesLeft === undefined) return broken('asked for another pass, but the problem is not multi-pass');
  if (observed.ruling?.outcome !== 'accepted') return broken('asked for another pass and rejected this one');
  if (passesLeft <= 1) return broken('asked for more passes than validation_passes allows');

  const input = join(trial.runner.folder, 'next-pass');
  renameSync(asked, input);
  const later = await runPasses(trial, { ...papers, input }, passesLeft - 1);
  return { ...later, run: heaviest(observed.run, later.run) };
}

/** A folder that holds the solution's files and the included ones, if a helper is to find them. */
function submittedFolder({ runner, program, checkers, interactor }: Trial): string | undefined {
  if (![...checkers, interactor].some((helper) => helper?.amongSubmittedFiles)) return undefined;
  const path = program.filesFolder ?? program.sourcePath;
  if (path === undefined || isFolder(path)) return path;
  const folder = join(runner.folder, 'submitted');
  rmSync(folder, { recursive: true, force: true });
  cpSync(path, join(folder, basename(path)), { dereference: true });
  return folder;
}

export async function runTrial(trial: Trial): Promise<Observation> {
  const { runner, test, input, answer, output } = trial;
  const { judging } = test;
  if (answer !== null && judging.kind !== 'compare') {
    const lost = [input, answer].find((path) => !isFile(path));
    if (lost) return { run: faultyRun(`cannot read ${shownPath(lost)}: it is gone`), ruling: null };
    const folders = { feedback: freshFeedbackFolder(runner), submitted: submittedFolder(trial) };
    return runPasses(trial, { input, answer, output, ...folders }, judging.passes);
  }
  const observed = await runBatch(trial, input);
  const canCompare = answer !== null && judging.kind === 'compare' && !hasFailed(trial, observed.run);
  return { ...observed, ruling: canCompare ? compare(answer, output, judging.comparison) : null };
}

/** Rules on an output that is already there. */
export async function ruleOnOutput(trial: Omit<Trial, 'program'>): Promise<Ruling | null> {
  const { runner, test, input, answer, output } = trial;
  if (answer === null) return null;
  if (test.judging.kind === 'compare') return compare(answer, output, test.judging.comparison);
  return check(trial, { input, answer, output, feedback: freshFeedbackFolder(runner) });
}
