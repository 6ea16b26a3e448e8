import type { SessionEvent } from './events.ts';
import type { Expectation, Timing } from './problem.ts';

/** One thing that `judge verify` checked. */
export interface Finding {
  problem: string;
  topic: 'package' | 'inputs' | 'answers' | 'generator' | 'checker' | 'attempt' | 'time limit';
  /** `unknown`: it could not be checked here. A `remark` is no fault. */
  status: 'ok' | 'failed' | 'unknown' | 'remark';
  message: string;
  suggestedTimeLimitMs?: number;
}

export type VerifyEvent = SessionEvent | { type: 'finding'; finding: Finding };

export type Remark = Omit<Finding, 'problem'>;

export function timingOf({ timing, speed }: Expectation): Timing {
  const everyTest = [() => true];
  return timing ?? { fastOn: speed === 'fast' ? everyTest : [], slowOn: speed === 'slow' ? everyTest : [] };
}
