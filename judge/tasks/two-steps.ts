import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TestRun } from '../model/job.ts';
import { checkRun } from './batch.ts';
import { executionOf, hasFailed, type TaskContext } from './context.ts';
import { heaviest } from './multi-pass.ts';

/** The first run reads the input and writes a message. The second gets that message alone, and prints the output. */
export async function runTwoSteps(context: TaskContext): Promise<TestRun> {
  const { executor, files } = context;
  const message = join(executor.folder, 'message');
  writeFileSync(message, '');
  const step = (number: string) => ({
    ...executionOf(context),
    args: [number, message],
    output: files.output,
  });
  const first = await executor.run({ ...step('0'), input: files.input, writes: [message] });
  if (hasFailed(context, first)) return checkRun(context, first);
  return checkRun(context, heaviest(first, await executor.run({ ...step('1'), reads: [message] })));
}
