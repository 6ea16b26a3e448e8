import type { OutputCheck } from '../check/output.ts';
import { type FileRule, type FileUse, STANDARD_STREAMS } from '../model/file-use.ts';
import { getOrCreate } from '../model/maps.ts';
import type { LimitedTest } from '../model/problem.ts';
import type { Program } from '../model/program.ts';
import type { Execution } from '../process/executor.ts';

/** What a solution's runs so far have shown of its files, for its other tests to go by. */
export interface Learnt {
  use: FileUse;
  /** A run has shown all that there is to see, so no other is watched. */
  isSettled: boolean;
  /** It has used up its time for want of its input file, and need not do so again. */
  isHopeless: boolean;
  /** The uses that were tried, as JSON. */
  tried: Set<string>;
  /** Tests that run side by side take turns to learn. */
  turn: Promise<unknown>;
  /** The tracer could not start it. */
  defeatsTracer: boolean;
}

/** A solution on a test, with a job slot, its programs built and its data in files. */
export interface RunContext extends OutputCheck {
  program: Program;
  test: LimitedTest;
  isConfined: boolean;
  /** Null where there is none. */
  tracer(): Promise<string | null>;
}

export interface FilesContext extends RunContext {
  /** The solution's run, still without its files. */
  execution: Execution;
  learnt: Learnt;
  /** A folder that lasts as long as the test. */
  scratch: string;
}

// A session builds each program once, so these last as long as it does.
const known = new WeakMap<Program, Map<string, Learnt>>();

function statedUse(rule: FileRule): FileUse {
  if (rule.kind !== 'stated' || (rule.input ?? rule.output) === null) return STANDARD_STREAMS;
  const listOf = (name: string | null) => (name === null ? [] : [name]);
  return {
    ...STANDARD_STREAMS,
    inputs: listOf(rule.input),
    written: listOf(rule.output),
    output: rule.output,
  };
}

export function learntOf(program: Program, rule: FileRule): Learnt {
  const byRule = getOrCreate(known, program, () => new Map());
  return getOrCreate(byRule, JSON.stringify(rule), () => ({
    use: statedUse(rule),
    // A shell command runs among the user's own files, and may be a whole build.
    isSettled: program.folder !== undefined,
    isHopeless: false,
    tried: new Set(),
    turn: Promise.resolve(),
    defeatsTracer: false,
  }));
}
