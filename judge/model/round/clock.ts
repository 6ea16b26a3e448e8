/** It goes by the calendar, so it runs on while no command does. */
export interface Clock {
  lengthMs: number;
  /** Before the latest start. */
  spentMs: number;
  /** Since 1970. Null while it is stopped. */
  runningSince: number | null;
  isEnded: boolean;
}

export type Phase = 'running' | 'paused' | 'over';
export type ClockAction = 'pause' | 'resume' | 'end';

export function elapsedMs({ lengthMs, spentMs, runningSince }: Clock, now: number): number {
  return Math.min(lengthMs, spentMs + Math.max(0, now - (runningSince ?? now)));
}

export function phaseOf(clock: Clock, now: number): Phase {
  if (clock.isEnded || elapsedMs(clock, now) >= clock.lengthMs) return 'over';
  return clock.runningSince === null ? 'paused' : 'running';
}

export function clockAfter(clock: Clock, action: ClockAction, now: number): Clock {
  const isEnded = action === 'end' || phaseOf(clock, now) === 'over';
  const runningSince = action === 'resume' && !isEnded ? now : null;
  return { ...clock, spentMs: elapsedMs(clock, now), runningSince, isEnded };
}
