import type { TestRun } from '../model/job.ts';
import type { Task, TaskOf } from '../model/task.ts';
import { inForeground } from '../process/background.ts';
import { runBatch } from './batch.ts';
import type { TaskContext } from './context.ts';
import { runInteractive } from './interactive.ts';
import { refuseFurtherPass, runMultiPass } from './multi-pass.ts';
import { runSuite } from './suite.ts';

/** A solution that shows no sign of files is an ordinary one, whatever its problem allows. */
async function runWithFiles(context: TaskContext): Promise<TestRun> {
  const { io } = context;
  if (io.kind === 'streams') return runBatch(context);
  return io.kind === 'named'
    ? (await import('./named-files.ts')).runNamedFiles(context, io)
    : (await import('./own-files.ts')).runOwnFiles(context, io);
}

const TASKS: { [Kind in Task['kind']]: (context: TaskContext, task: TaskOf<Kind>) => Promise<TestRun> } = {
  batch: runWithFiles,
  'named-files': runWithFiles,
  interactive: runInteractive,
  'multi-pass': runMultiPass,
  manager: async (context, task) => (await import('./manager.ts')).runWithManager(context, task),
  'two-steps': async (context) => (await import('./two-steps.ts')).runTwoSteps(context),
  'output-only': async (context, task) => {
    const { outputs } = context.program;
    return outputs
      ? (await import('./output-only.ts')).checkSubmitted(context, outputs, task)
      : runWithFiles(context);
  },
  function: async (context) => (await import('./function.ts')).runFunction(context),
  suite: runSuite,
};

/** Runs the solution in the way that its test asks for. */
export async function runTask<Kind extends Task['kind']>(context: TaskContext, task: TaskOf<Kind>) {
  return refuseFurtherPass(context, await inForeground('run', () => TASKS[task.kind as Kind](context, task)));
}
