import { runJob } from '../../engine/run-job.ts';
import type { Session } from '../../engine/session.ts';
import type { LimitedTest } from '../../model/problem.ts';
import type { ProgramSource } from '../../model/program.ts';
import type { TestResult } from '../../model/result.ts';
import type { Clock } from '../../model/timing.ts';

/** A clock that ticks coarsely can read 0, which has no logarithm. */
const LEAST_MS = 0.01;

/** Where CPU time is not measured, wall time stands in for it, as it does for the limit. */
export function msOf({ cpuMs, wallMs }: TestResult, clock: Clock): number {
  return Math.max(LEAST_MS, (clock === 'cpu' ? cpuMs : null) ?? wallMs ?? 0);
}

export function shareOfLimit(result: TestResult): number {
  return msOf(result, 'cpu') / result.limits.timeMs;
}

export interface Reading {
  ms: number;
  result: TestResult;
}

/** A session with one job slot, and the clock that its runs are read by. */
export class Stopwatch {
  readonly session: Session;
  readonly clock: Clock;

  constructor(session: Session, clock: Clock) {
    this.session = session;
    this.clock = clock;
  }

  say(text: string): void {
    this.session.emit({ type: 'progress', text });
  }

  /** Every run is judged, so a solution that is only sometimes right is found out. */
  async time(program: ProgramSource, test: LimitedTest): Promise<Reading> {
    const result = await runJob(this.session, { program, test });
    return { ms: msOf(result, this.clock), result };
  }
}
