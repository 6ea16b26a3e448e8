import { copyFileSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { type BuiltChecker, executionOf as juryExecution, resultOf } from '../check/checkers.ts';
import { type CheckerFiles, stdoutFile } from '../check/conventions/convention.ts';
import { checkOutput } from '../check/output.ts';
import type { TestRun } from '../model/job.ts';
import type { CheckerResult } from '../model/judging.ts';
import { endedCleanly, type Measurement } from '../model/measurement.ts';
import { sum } from '../model/score.ts';
import type { TaskOf } from '../model/task.ts';
import type { Execution, Executor } from '../process/executor.ts';
import { abandonPipes, makePipes, opening } from '../process/named-pipes.ts';
import { executionOf, hasFailed, type TaskContext } from './context.ts';

// CMS's communication task: a manager reads the input, talks with each process of the solution through two
// named pipes, and prints the result as a checker does.

type Pipes = [toManager: string, toSolution: string];
type ManagerTask = TaskOf<'manager'>;

const LEAST_MANAGER_MS = 10_000;
/** A manager that broke this long before the solution was stopped did not break because of that. */
const REACTION_MS = 500;
const FIRST_DESCRIPTOR = 3;
/** SIO2's managers say so by exiting as if from SIGPIPE. */
const SOLUTION_HAS_GONE = 141;

function solutionExecution(context: TaskContext, task: ManagerTask, pipes: Pipes, index: number): Execution {
  const [toManager, toSolution] = pipes;
  const number = task.numbersProcesses ? [String(index)] : [];
  const execution = { ...executionOf(context), reads: pipes };
  if (task.solutionPipes === 'arguments') return { ...execution, args: [toSolution, toManager, ...number] };
  const launcher = opening([
    ['<', toSolution],
    ['>', toManager],
  ]);
  return { ...execution, launcher, args: number };
}

function managerExecution(
  context: TaskContext,
  { managerPipes }: ManagerTask,
  manager: BuiltChecker,
  files: CheckerFiles,
  pipes: Pipes[],
): Execution {
  const filesFolder = join(context.executor.folder, 'manager-files');
  rmSync(filesFolder, { recursive: true, force: true });
  mkdirSync(filesFolder);
  symlinkSync(files.input, join(filesFolder, 'input.txt'));

  const descriptors = pipes.flat().map((_, at) => String(FIRST_DESCRIPTOR + at));
  const redirections = pipes.flatMap(([toManager, toSolution], at): [string, string][] => [
    [`${descriptors[2 * at + 1]}>`, toSolution],
    [`${descriptors[2 * at]}<`, toManager],
  ]);
  const args = {
    names: pipes.flat(),
    'open-files': descriptors.map((descriptor) => `/dev/fd/${descriptor}`),
    descriptors: [String(pipes.length), ...descriptors],
  }[managerPipes];
  const timeMs = Math.max(LEAST_MANAGER_MS, pipes.length * (context.test.limits.timeMs + 1000));
  const execution = juryExecution({ ...manager, limits: { timeMs, ...manager.limits } }, args, files);
  return {
    ...execution,
    // It must live to give its verdict, whatever the solution does to the pipes.
    launcher: opening(managerPipes === 'names' ? [] : redirections, 'trap "" PIPE'),
    input: files.input,
    output: stdoutFile(files),
    filesFolder,
    reads: [...(manager.reads ?? []), ...pipes.flat()],
  };
}

/** Runs them all at once. Once one has ended, nobody waits to open its pipes. */
async function runJoined(runs: { executor: Executor; execution: Execution; pipes: string[] }[]) {
  const stops: (() => void)[] = [];
  const settled = await Promise.allSettled(
    runs.map(({ executor, execution, pipes }) =>
      Promise.resolve()
        .then(async () => ({ run: await executor.run(execution), endedAtMs: 1000 * process.uptime() }))
        .finally(() => stops.push(abandonPipes(pipes))),
    ),
  );
  for (const stop of stops) stop();
  return settled.map((ended) => {
    if (ended.status === 'rejected') throw ended.reason;
    return ended.value;
  });
}

/** SIO2 does not hold it against a process that it wrote to a manager that had ended. */
function withoutBrokenPipe(run: Measurement): Measurement {
  return run.signal === 'SIGPIPE' ? { ...run, signal: null, exitCode: 0 } : run;
}

/** One measurement for all the processes. Each has the memory limit to itself. */
function together(context: TaskContext, { sharesTime }: ManagerTask, runs: Measurement[]): Measurement {
  const failures = runs.filter((run) => hasFailed(context, run));
  // When one process fails, the others are cut off or left waiting.
  const isVictim = ({ signal, stoppedFor }: Measurement) => signal === 'SIGPIPE' || stoppedFor === 'wall';
  const [telling] = [
    ...failures.filter(({ fault }) => fault),
    ...failures.filter((run) => !isVictim(run)),
    ...failures,
    ...runs,
  ];
  const first = telling as Measurement;
  const times = runs.map(({ cpuMs }) => cpuMs ?? 0);
  return {
    ...first,
    cpuMs: first.cpuMs === null ? null : sharesTime ? sum(times) : Math.max(...times),
    memoryMb: first.memoryMb === null ? null : Math.max(...runs.map(({ memoryMb }) => memoryMb ?? 0)),
    wallMs: Math.max(...runs.map(({ wallMs }) => wallMs)),
  };
}

/** What the manager printed is its verdict, or else the output for a checker. */
async function managersResult(
  context: TaskContext,
  manager: BuiltChecker,
  run: Measurement,
  files: CheckerFiles,
): Promise<CheckerResult | null> {
  if (manager.convention === 'sinol' && run.exitCode === SOLUTION_HAS_GONE)
    return { outcome: 'rejected', message: 'The solution ended before the talk was over.' };
  if (context.checkers.length === 0 || !endedCleanly(run)) return resultOf(manager, 'manager', run, files);
  copyFileSync(stdoutFile(files), files.output);
  return checkOutput(context);
}

const isRefusal = (result: CheckerResult | null) => result?.outcome === 'rejected' && !result.scoreMultiplier;

export async function runWithManager(context: TaskContext, task: ManagerTask): Promise<TestRun> {
  const { executor, interactor: manager } = context;
  if (!manager) throw new Error('a test with a manager has none');
  const files = { ...context.files, answer: context.files.answer ?? '' };
  const pipes = Array.from(
    { length: task.processes },
    (_, at): Pipes => [join(executor.folder, `from-${at}`), join(executor.folder, `to-${at}`)],
  );
  await makePipes(pipes.flat());
  const joined = [
    { execution: managerExecution(context, task, manager, files, pipes), pipes: pipes.flat() },
    ...pipes.map((own, at) => ({ execution: solutionExecution(context, task, own, at), pipes: own })),
  ];
  const [ofManager, ...ofSolution] = await context.useBeside(joined.length, (executors) =>
    runJoined(joined.map((run, at) => ({ ...run, executor: executors[at] as Executor }))),
  );
  if (!ofManager) throw new Error('the manager was not run');
  const runs = ofSolution.map(({ run }) => (manager.convention === 'sinol' ? withoutBrokenPipe(run) : run));
  const measurement = together(context, task, runs);
  const result = await managersResult(context, manager, ofManager.run, files);

  const stoppedAtMs = Math.min(
    ...ofSolution.filter(({ run }) => run.stoppedFor).map(({ endedAtMs }) => endedAtMs),
  );
  const brokeOnStop =
    result?.outcome === 'broken' &&
    ofManager.run.fault === null &&
    stoppedAtMs < ofManager.endedAtMs + REACTION_MS;
  // A solution's own failure comes first, unless it only wrote to a manager that had already refused it.
  const interactorEndedFirst = measurement.signal === 'SIGPIPE' && isRefusal(result);
  return {
    measurement,
    checkerResult: brokeOnStop ? null : result,
    interaction: {
      solution: measurement,
      interactor: ofManager.run,
      interactorEndedFirst,
      leftUnread: false,
    },
  };
}
