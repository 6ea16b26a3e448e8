import type { SessionEvent } from './events.ts';

/** One thing that `judge verify` checked. */
export interface Finding {
  problem: string;
  topic: 'inputs' | 'answers' | 'generator' | 'checker' | 'attempt' | 'time limit';
  /** `unknown`: it could not be checked here. A `remark` is no fault. */
  status: 'ok' | 'failed' | 'unknown' | 'remark';
  message: string;
  suggestedTimeLimitMs?: number;
}

export type VerifyEvent = SessionEvent | { type: 'finding'; finding: Finding };
