import { ONLY_STREAMS } from '../model/file-use.ts';
import type { TestRun } from '../model/job.ts';
import type { Task, TaskOf } from '../model/task.ts';
import type { TaskContext } from './context.ts';
import { runFunction } from './function.ts';
import { runInteractive } from './interactive.ts';
import { refuseFurtherPass, runMultiPass } from './multi-pass.ts';
import { runNamedFiles } from './named-files.ts';
import { runSuite } from './suite.ts';

const TASKS: { [Kind in Task['kind']]: (context: TaskContext, task: TaskOf<Kind>) => Promise<TestRun> } = {
  // Its first run is watched, so that a failure can name a file that the solution asked for in vain.
  batch: (context) => runNamedFiles(context, ONLY_STREAMS),
  'named-files': (context, { rule }) => runNamedFiles(context, rule),
  interactive: runInteractive,
  'multi-pass': runMultiPass,
  function: runFunction,
  suite: runSuite,
};

/** Runs the solution in the way that its test asks for. */
export async function runTask<Kind extends Task['kind']>(context: TaskContext, task: TaskOf<Kind>) {
  return refuseFurtherPass(context, await TASKS[task.kind as Kind](context, task));
}
