import type { Advice } from './advice.ts';
import type { SessionEvent } from './events.ts';
import type { CheckerResult } from './judging.ts';
import type { Test, Validator } from './test.ts';

/** One thing that `judge verify` checked. */
export interface Finding {
  problem: string;
  topic: 'package' | 'inputs' | 'answers' | 'generator' | 'checker' | 'attempt' | 'time limit';
  /** `unknown`: it could not be checked here. A `remark` is no fault. */
  status: 'ok' | 'failed' | 'unknown' | 'remark';
  message: string;
  advice?: Advice | undefined;
  suggestedTimeLimitMs?: number;
}

/** How many runs of solutions, validators and checkers were made, and how many a stored result stood for. */
export interface JobCounts {
  run: number;
  stored: number;
}

export type VerifyEvent =
  SessionEvent | { type: 'finding'; finding: Finding } | { type: 'jobs'; jobs: JobCounts };

export type Remark = Omit<Finding, 'problem'>;

/** `fast` solutions stay under the limit divided by `fast`; `slow` ones exceed it times `slow`. */
export interface TimeMargins {
  fast: number;
  slow: number;
}

/** What a package holds for `judge verify` alone. */
export interface Verification {
  timeMargins: TimeMargins;
  /** Inputs that are not tests, to try the validators with. */
  knownInputs: { input: string; validators: Validator[]; valid: boolean }[];
  /** Outputs on which the result is known, to try the checker with. */
  knownOutputs: { test: Test; output: string; outcome: CheckerResult['outcome'] }[];
  /** What cannot be checked, such as a validator in a language that is not supported. */
  unchecked: string[];
}

export const USUAL_VERIFICATION: Verification = {
  timeMargins: { fast: 2, slow: 1.5 },
  knownInputs: [],
  knownOutputs: [],
  unchecked: [],
};
