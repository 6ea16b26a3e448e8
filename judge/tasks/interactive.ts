import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInteractor } from '../check/checkers.ts';
import { checkOutput } from '../check/output.ts';
import { UNBUFFERED } from '../check/unbuffered.ts';
import { doubtInteractor } from '../check/unstated-convention.ts';
import { shownPath } from '../files/places.ts';
import type { TestRun } from '../model/job.ts';
import { faultyRun } from '../model/measurement.ts';
import { findOnPath } from '../process/tools.ts';
import { executionOf, hasFailed, type TaskContext } from './context.ts';

/** The solution talks with an interactor, which may leave a file for a checker. */
export async function runInteractive(context: TaskContext): Promise<TestRun> {
  const { executor, interactor, checkers, transcript } = context;
  if (!interactor) throw new Error('an interactive test has no interactor');
  if (interactor.convention === 'module') {
    const cause = `${shownPath(interactor.source.path)} is a checker module, which cannot talk to a solution`;
    const fault = `${cause}; an interactor follows the testlib or the kattis convention`;
    return { measurement: faultyRun(fault), checkerResult: null };
  }
  const { judging } = context.test.task;
  const launcher = judging.kind === 'interact' && judging.isUnbuffered ? UNBUFFERED : undefined;
  if ((launcher || interactor.isUnbuffered) && findOnPath('stdbuf').length === 0) {
    const fault = 'this problem runs programs with unbuffered output, which needs stdbuf of GNU coreutils';
    return { measurement: faultyRun(fault), checkerResult: null };
  }
  const files = {
    ...context.files,
    answer: context.files.answer ?? join(executor.folder, 'no-answer'),
    output: join(context.files.feedback, 'interactor-output'),
  };
  writeFileSync(files.output, '');
  if (context.files.answer === null) writeFileSync(files.answer, '');
  const solution = { ...executionOf(context), launcher };
  const talked = await runInteractor(executor, solution, interactor, files, transcript);
  const { interaction, checkerResult } = talked;
  const doubt =
    checkerResult.outcome === 'accepted' &&
    !hasFailed(context, interaction.solution) &&
    (await doubtInteractor(executor, interactor, files, interaction.interactor, checkers.length === 0));
  const run = { interaction, checkerResult: doubt || checkerResult, measurement: interaction.solution };
  if (
    checkers.length === 0 ||
    run.checkerResult.outcome !== 'accepted' ||
    hasFailed(context, run.measurement)
  )
    return run;
  if (context.files.answer !== null)
    return { ...run, checkerResult: await checkOutput({ ...context, files }, run.checkerResult) };
  // The checker has nothing to compare with; what the interactor wrote may become the answer.
  copyFileSync(files.output, context.files.output);
  return { ...run, checkerResult: null };
}
