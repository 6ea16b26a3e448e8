import type { Limits } from './limits.ts';
import type { BuildReport, SolutionResult, TestResult } from './result.ts';

/** What every flow may say on the way. */
export type SessionEvent =
  /** Something that the user should know, said once. */
  | { type: 'note'; text: string }
  /** What is being waited for; the next event replaces it. */
  | { type: 'progress'; text: string };

export interface PlannedTest {
  name: string;
  limits: Limits;
}

/** `test` events come in the order of the plan, however the tests finish. */
export type RunEvent =
  | SessionEvent
  | {
      type: 'start';
      problem: string;
      solution: string;
      build: BuildReport | null;
      /** The user's files that went into the solution. */
      sources: string[];
      tests: PlannedTest[];
      /** The limits that nobody stated. */
      defaults: ('time' | 'memory')[];
    }
  | { type: 'test'; test: TestResult }
  | { type: 'result'; result: SolutionResult };

export type Listener<Event> = (event: Event) => void;

export type WatchEvent =
  | RunEvent
  /** A save has cancelled the run under way, if there was one, and another begins. */
  | { type: 'changed'; paths: string[] }
  /** A run has ended, with its results or with why it could not be made. */
  | { type: 'waiting'; results: SolutionResult[]; error: string | null };
