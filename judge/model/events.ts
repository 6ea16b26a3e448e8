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
      tests: PlannedTest[];
      /** The limits that nobody stated. */
      defaults: ('time' | 'memory')[];
    }
  | { type: 'test'; test: TestResult }
  | { type: 'result'; result: SolutionResult };

export type Listener<Event> = (event: Event) => void;
