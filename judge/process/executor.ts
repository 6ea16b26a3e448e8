import type { Limits } from '../model/limits.ts';
import type { Interaction, Measurement } from '../model/measurement.ts';
import type { Runnable } from '../model/program.ts';

/** One run of a program. */
export interface Execution {
  program: Runnable;
  /** A command that is given the program's own as its last arguments, and starts it. */
  launcher?: string[];
  args?: string[];
  /** Its working folder and the one for temporary files, where it is not to be a fresh one or its own. */
  folders?: { working: string; temporary: string };
  limits: Limits;
  /** Nobody is told what it used, so its limits need not be held as closely. */
  isUnmeasured?: boolean;
  /** A file for stdin; left out, stdin is empty. */
  input?: string;
  /** A file for stdout; left out, stdout is captured along with stderr. */
  output?: string;
  /** A folder whose files are copied into the fresh working folder. */
  filesFolder?: string;
  /** What it must read and write besides its own files and its standard streams. */
  reads?: string[];
  writes?: string[];
  /** The expected answer. A sandbox that cannot hide it refuses the run. */
  secret?: string | null;
  /** More runs like it follow, to which a few counters of this one may be known. They may share a sandbox. */
  isOneOfMany?: boolean;
}

export interface JoinedExecutions {
  solution: Execution;
  interactor: Execution;
  /** Any other exit of the interactor is final, so the solution is not waited for. */
  acceptCode: number;
  /** A second code that accepts. */
  scoreCode?: number;
  /** A file to record in: `> ` starts the solution's lines and `< ` the interactor's. */
  transcript?: string;
}

/** A job slot. It runs one thing at a time, and nothing that it started outlives that run. */
export interface Executor {
  /** For this slot's scratch files. */
  readonly folder: string;
  /** Whether all that it runs is in the sandbox. */
  readonly isConfined?: boolean;
  run(execution: Execution): Promise<Measurement>;
  interact(execution: JoinedExecutions): Promise<Interaction>;
  /** Ends what is running, whose promise then rejects with `Interrupted`. */
  close(): Promise<void>;
}

/** One that `isApart` never takes turns with another. */
export type MakeExecutor = (scratchRoot: string, folder: string, isApart?: boolean) => Executor;
