import type { Diagnostic } from './diagnostic.ts';
import type { CheckerResult } from './judging.ts';
import type { Interaction, Measurement } from './measurement.ts';
import type { LimitedTest } from './problem.ts';
import type { ProgramSource } from './program.ts';
import type { TestResult } from './result.ts';

/** One program on one test. It is a value: any session can build and run it, also after a trip through JSON. */
export interface Job {
  program: ProgramSource;
  test: LimitedTest;
}

/** The files in which a job is to leave what the next one would overwrite. */
export interface KeptFiles {
  output?: string;
  /** Written only after a wrong answer. */
  wrongOutput?: string;
  /** Who said what in an interaction. */
  transcript?: string;
}

/** The facts that a task found, from which the verdict follows. */
export interface TestRun {
  measurement: Measurement;
  /** Null if there was nothing to compare with, or the run had already failed. */
  checkerResult: CheckerResult | null;
  interaction?: Interaction;
  /** The time of each call of a function. */
  callMs?: number[];
  /** The tests that the run held, if it reported on several. */
  parts?: TestResult[];
  diagnostics?: Diagnostic[];
}
