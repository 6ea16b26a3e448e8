import type { CheckerResult } from '../model/judging.ts';
import { type Limits, MB } from '../model/limits.ts';
import { capturedText, describeEnding, type Measurement } from '../model/measurement.ts';
import type { Verdict } from '../model/verdict.ts';
import { formatDuration, formatTimeLimit } from '../model/wording.ts';

// From facts to a verdict, with no I/O.

export interface Facts {
  run: Measurement;
  limits: Limits;
  /** What the solution's runtime prints when its heap is full. */
  outOfMemory?: string;
  /** Null if there was nothing to compare with, or the run had already failed. */
  checkerResult: CheckerResult | null;
  /** Only in an interaction. */
  interactorEndedFirst?: boolean;
}

export interface Decision {
  verdict: Verdict;
  message: string | null;
}

function timeFailure(
  { stoppedFor, signal, cpuMs, wallMs }: Measurement,
  { timeMs }: Limits,
): string | undefined {
  const limit = formatTimeLimit(timeMs);
  if (cpuMs === null)
    return stoppedFor === 'wall' || wallMs > timeMs ? `over the limit of ${limit} of wall time` : undefined;
  if (cpuMs > timeMs || stoppedFor === 'cpu' || signal === 'SIGXCPU')
    return `over the limit of ${limit} of CPU time`;
  if (stoppedFor !== 'wall') return undefined;
  return `asleep or blocked: stopped after ${formatDuration(wallMs)} of wall time and ${formatDuration(cpuMs)} of CPU time`;
}

/** How the run itself failed, whatever it printed: TLE, MLE, OLE, RE in this order. */
export function runFailure({ run, limits, outOfMemory }: Omit<Facts, 'checkerResult'>): Decision | undefined {
  if (run.fault !== null) return { verdict: 'JE', message: run.fault };
  const tooSlow = timeFailure(run, limits);
  if (tooSlow) return { verdict: 'TLE', message: tooSlow };
  const hasCrashed = run.exitCode !== 0;
  if (run.stoppedFor === 'memory' || (run.memoryMb ?? 0) > limits.memoryMb) {
    return { verdict: 'MLE', message: `over the limit of ${limits.memoryMb} MB of memory` };
  }
  if (hasCrashed && outOfMemory && new RegExp(outOfMemory, 'm').test(capturedText(run.stderr))) {
    return { verdict: 'MLE', message: `asked for more than the limit of ${limits.memoryMb} MB of memory` };
  }
  if (run.stoppedFor === 'output' || run.outputBytes > limits.outputMb * MB || run.signal === 'SIGXFSZ') {
    return { verdict: 'OLE', message: `over the limit of ${limits.outputMb} MB of output` };
  }
  return hasCrashed ? { verdict: 'RE', message: describeEnding(run) } : undefined;
}

const VERDICT_OF_OUTCOME = { accepted: 'AC', rejected: 'WA', broken: 'JE' } as const;

export function decide(facts: Facts): Decision {
  const { run, checkerResult, interactorEndedFirst } = facts;
  const checked = checkerResult && {
    verdict: VERDICT_OF_OUTCOME[checkerResult.outcome],
    message: checkerResult.message,
  };
  const comesFirst = checked?.verdict === 'JE' || (checked?.verdict === 'WA' && interactorEndedFirst);
  if (checked && comesFirst && run.fault === null) return checked;
  // An interactor may accept with an exit code that gets the solution stopped, as `_pc(100)` does.
  if (checked && run.stoppedFor === 'partner' && run.fault === null)
    return runFailure({ ...facts, run: { ...run, exitCode: 0 } }) ?? checked;
  return runFailure(facts) ?? checked ?? { verdict: 'SK', message: 'there is no expected answer' };
}
