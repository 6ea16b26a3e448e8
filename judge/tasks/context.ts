import { runFailure } from '../check/decide.ts';
import type { OutputCheck } from '../check/output.ts';
import type { Io } from '../model/io.ts';
import type { Measurement } from '../model/measurement.ts';
import type { Program } from '../model/program.ts';
import type { Task } from '../model/task.ts';
import type { LimitedTest } from '../model/test.ts';
import type { Execution } from '../process/executor.ts';
import type { Pool } from '../process/pool.ts';

/** A job as a task gets it: with a job slot, its programs built and its data in files. */
export interface TaskContext extends OutputCheck {
  program: Program;
  test: LimitedTest;
  io: Io;
  /** Null where there is none. */
  tracer(): Promise<string | null>;
  useBeside: Pool['useBeside'];
  /** Where to record an interaction. */
  transcript?: string;
}

/** Several runs for one test could pass each other a message through the counters of a shared sandbox. */
const ONE_RUN_A_TEST: Task['kind'][] = ['batch', 'named-files', 'output-only'];

/** A run of the solution, still without its stdin and stdout. */
export function executionOf({ program, test, files }: TaskContext): Execution {
  return {
    program,
    args: test.args,
    limits: test.limits,
    filesFolder: test.filesFolder,
    secret: files.answer,
    isOneOfMany: ONE_RUN_A_TEST.includes(test.task.kind),
  };
}

/** Whether the run has failed whatever it printed, so that its output needs no check. */
export function hasFailed({ program, test }: TaskContext, run: Measurement): boolean {
  return runFailure({ run, limits: test.limits, outOfMemory: program.outOfMemory }) !== undefined;
}
