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
