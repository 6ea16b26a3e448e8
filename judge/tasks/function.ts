import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sizeOf } from '../files/listing.ts';
import { readText } from '../files/text.ts';
import type { TestRun } from '../model/job.ts';
import { checkRun } from './batch.ts';
import { executionOf, type TaskContext } from './context.ts';

/** A driver calls the function, and writes results and times to files, so that the solution may print. */
export async function runFunction(context: TaskContext): Promise<TestRun> {
  const { input, output } = context.files;
  const times = join(context.executor.folder, 'call-times');
  const writes = [output, times];
  for (const file of writes) writeFileSync(file, '');
  const measurement = await context.executor.run({ ...executionOf(context), input, args: writes, writes });
  const run = await checkRun(context, { ...measurement, outputBytes: sizeOf(output) });
  if (measurement.fault !== null) return run;
  return { ...run, callMs: readText(times).split('\n').filter(Boolean).map(Number) };
}
