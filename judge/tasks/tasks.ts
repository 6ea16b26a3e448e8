import { ONLY_STREAMS } from '../model/file-use.ts';
import type { TestRun } from '../model/job.ts';
import type { Task, TaskOf } from '../model/task.ts';
import type { TaskContext } from './context.ts';
import { runFunction } from './function.ts';
import { runInteractive } from './interactive.ts';
import { refuseFurtherPass, runMultiPass } from './multi-pass.ts';
import { runWithFiles } from './named-files/run.ts';
import { runSuite } from './suite.ts';

const TASKS: { [Kind in Task['kind']]: (context: TaskContext, task: TaskOf<Kind>) => Promise<TestRun> } = {
  batch: (context) => runWithFiles(context, ONLY_STREAMS),
  'named-files': (context, { rule }) => runWithFiles(context, rule),
  interactive: runInteractive,
  'multi-pass': runMultiPass,
  function: runFunction,
  suite: runSuite,
};

/** Runs the solution in the way that its test asks for. */
export async function runTask<Kind extends Task['kind']>(context: TaskContext, task: TaskOf<Kind>) {
  return refuseFurtherPass(context, await TASKS[task.kind as Kind](context, task));
}
