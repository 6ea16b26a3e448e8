import type { SessionEvent } from './events.ts';
import type { SavedTest } from './new-problem.ts';
import type { SolutionResult } from './result.ts';

/** Whose fault a failed round is. `judge` stands for the checker, the interactor and the harness. */
export type Culprit = 'solution' | 'generator' | 'trusted' | 'judge';

/** How an input came about. */
export interface Origin {
  seed: number;
  size: number | null;
  /** Set if these cases were cut out of what the generator printed. */
  cut: { first: number; last: number; of: number } | null;
}

export interface StressFailure extends Origin {
  culprit: Culprit;
  /** False if the generator prints something else when it gets the seed again. */
  repeatable: boolean;
  /** The start of the input. */
  input: string;
  inputBytes: number;
  /** The size of the first failing input, before any shrinking. */
  foundBytes: number;
  /** Only a solution's failure is saved. */
  saved: SavedTest | null;
}

export interface StressResult {
  /** Its tests are the failing one, or none. Another program's failure makes it JE. */
  result: SolutionResult;
  /** The rounds of the search, and its time; shrinking is not counted. */
  runs: number;
  wallMs: number;
  /** The first seed that was not tried. */
  nextSeed: number;
  failure: StressFailure | null;
}

export type StressEvent =
  | SessionEvent
  | { type: 'start'; problem: string; solution: string; generator: string; trusted: string | null }
  /** Told before the shrinking, so that Ctrl-C does not lose it. */
  | { type: 'found'; seed: number };
