import type { Problem } from '../../model/problem.ts';
import type { TestResult } from '../../model/result.ts';
import { formatDuration, formatTimeLimit } from '../../model/wording.ts';
import type { JudgedAttempt } from './attempts.ts';
import type { Remark } from './test-data.ts';

type Margins = NonNullable<Problem['timeMargins']>;

export const DEFAULT_MARGINS: Margins = { fast: 2, slow: 1.5 };

interface Peak {
  solution: string;
  ms: number;
  limitMs: number;
  /** Of the limit. */
  share: number;
}

function shareOf({ cpuMs, wallMs, limits, verdict }: TestResult): number {
  const share = (cpuMs ?? wallMs ?? 0) / limits.timeMs;
  // One that blocks for ever would fail under any limit.
  return verdict === 'TLE' && share <= 1 ? Number.POSITIVE_INFINITY : share;
}

/** For each attempt of this speed, the test on which it comes nearest to its limit or furthest over it. */
function peaks(attempts: JudgedAttempt[], speed: 'fast' | 'slow'): Peak[] {
  return attempts.flatMap(({ outcome }) => {
    if (outcome?.expectation.speed !== speed) return [];
    const { expectation, result } = outcome;
    const timed = result.tests.filter((test) => expectation.timedOn?.(test.name) ?? true);
    const [test] = timed.sort((left, right) => shareOf(right) - shareOf(left) || 0);
    if (!test) return [];
    return [
      {
        solution: result.solution,
        ms: test.cpuMs ?? test.wallMs ?? 0,
        limitMs: test.limits.timeMs,
        share: shareOf(test),
      },
    ];
  });
}

/** Whether the limit separates the accepted attempts from the slow ones, and which limit would. */
export function checkTimeMargin(
  attempts: JudgedAttempt[],
  margins: Margins,
  derive?: (ms: number) => number,
): Remark[] {
  const [slowest] = peaks(attempts, 'fast').sort((left, right) => right.share - left.share);
  if (!slowest) return [];
  const [quickest] = peaks(attempts, 'slow').sort((left, right) => left.share - right.share || 0);
  const isWide = (slow: Peak) => slow.share >= margins.slow;
  // Half as much again as the margin asks for, so that a slower machine still keeps it.
  const suggestedTimeLimitMs =
    derive?.(slowest.ms) ?? Math.max(1, Math.ceil((slowest.ms * margins.fast * 1.5) / 500)) * 500;

  const lines = [
    `the slowest accepted takes ${formatDuration(slowest.ms)} of ${formatTimeLimit(slowest.limitMs)}`,
  ];
  const isTight = slowest.share > 1 / margins.fast;
  if (isTight) lines.push(`${slowest.solution} should stay under 1/${margins.fast} of the limit`);
  if (quickest && isWide(quickest)) lines.push(`the slow ones take over ${margins.slow} times the limit`);
  else if (quickest)
    lines.push(
      `${quickest.solution} takes only ${formatDuration(quickest.ms)}, under ${margins.slow} times the limit`,
    );

  const separates = !quickest || isWide(quickest) || quickest.ms >= suggestedTimeLimitMs * margins.slow;
  lines.push(
    separates
      ? `suggested limit: ${formatTimeLimit(suggestedTimeLimitMs)}`
      : 'no limit separates them well, so make the tests harder',
  );
  const status = isTight || (quickest && !isWide(quickest)) ? 'failed' : 'ok';
  return [
    {
      topic: 'time limit',
      status,
      message: lines.join('; '),
      suggestedTimeLimitMs: separates ? suggestedTimeLimitMs : undefined,
    },
  ];
}
