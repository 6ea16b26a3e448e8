import type { TestRun } from '../model/job.ts';
import type { Task, TaskOf } from '../model/task.ts';
import { runBatch } from './batch.ts';
import type { TaskContext } from './context.ts';
import { runFunction } from './function.ts';
import { runInteractive } from './interactive.ts';
import { refuseFurtherPass, runMultiPass } from './multi-pass.ts';

const TASKS: { [Kind in Task['kind']]: (context: TaskContext, task: TaskOf<Kind>) => Promise<TestRun> } = {
  batch: runBatch,
  interactive: runInteractive,
  'multi-pass': runMultiPass,
  function: runFunction,
};

/** Runs the solution in the way that its test asks for. */
export async function runTask<Kind extends Task['kind']>(context: TaskContext, task: TaskOf<Kind>) {
  return refuseFurtherPass(context, await TASKS[task.kind as Kind](context, task));
}
