import { checkOutput } from '../check/output.ts';
import type { TestRun } from '../model/job.ts';
import type { Measurement } from '../model/measurement.ts';
import { executionOf, hasFailed, type TaskContext } from './context.ts';

/** The facts of a run that has left its output in `files.output`. */
export async function checkRun(context: TaskContext, measurement: Measurement): Promise<TestRun> {
  return { measurement, checkerResult: hasFailed(context, measurement) ? null : await checkOutput(context) };
}

/** The solution reads the input on stdin, and what it prints is checked. */
export async function runBatch(context: TaskContext): Promise<TestRun> {
  const { input, output } = context.files;
  return checkRun(context, await context.executor.run({ ...executionOf(context), input, output }));
}
