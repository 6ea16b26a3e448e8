import type { Problem, Timing } from '../../model/problem.ts';
import type { TestResult } from '../../model/result.ts';
import { judgedMs } from '../../model/result.ts';
import { type Remark, timingOf } from '../../model/verification.ts';
import { formatDuration, formatTimeLimit } from '../../model/wording.ts';
import type { JudgedAttempt } from './attempts.ts';

type Margins = NonNullable<Problem['timeMargins']>;

export const DEFAULT_MARGINS: Margins = { fast: 2, slow: 1.5 };

interface Peak {
  solution: string;
  ms: number;
  limitMs: number;
  /** Of the limit. */
  share: number;
}

function shareOf(test: TestResult): number {
  const share = judgedMs(test) / test.limits.timeMs;
  // One that blocks for ever would fail under any limit.
  return test.verdict === 'TLE' && share <= 1 ? Number.POSITIVE_INFINITY : share;
}

/** Among each choice of tests, the one on which the attempt comes nearest to its limit or furthest over it. */
function peaks(attempts: JudgedAttempt[], kind: keyof Timing): Peak[] {
  return attempts.flatMap(({ outcome }) => {
    if (!outcome) return [];
    const { solution, tests } = outcome.result;
    return timingOf(outcome.expectation)[kind].flatMap((covers) => {
      const [test] = tests
        .filter(({ name }) => covers(name))
        .sort((left, right) => shareOf(right) - shareOf(left) || 0);
      if (!test) return [];
      return {
        solution,
        ms: judgedMs(test),
        limitMs: test.limits.timeMs,
        share: shareOf(test),
      };
    });
  });
}

/** Half as much again as the margin asks for, so that a slower machine still keeps it. */
function roomyLimitMs(slowestMs: number, margins: Margins): number {
  const margin = Math.max(margins.fast, DEFAULT_MARGINS.fast);
  return Math.max(1, Math.ceil((slowestMs * margin * 1.5) / 500)) * 500;
}

/** Whether the limit separates the accepted attempts from the slow ones, and which limit would. */
export function checkTimeMargin(attempts: JudgedAttempt[], margins: Margins, stated: Problem): Remark[] {
  const [slowest] = peaks(attempts, 'fastOn').sort((left, right) => right.share - left.share);
  if (!slowest) return [];
  const [quickest] = peaks(attempts, 'slowOn').sort((left, right) => left.share - right.share || 0);
  const suggested = stated.deriveTimeLimit?.(slowest.ms) ?? roomyLimitMs(slowest.ms, margins);
  // A derived limit keeps its margin by construction; a second timing would only add noise.
  const isDerived = stated.deriveTimeLimit && stated.tests.some(({ limits }) => limits.timeMs === undefined);
  const isTight = !isDerived && slowest.share > 1 / margins.fast;
  const isNarrow = quickest !== undefined && quickest.share < margins.slow;
  const separates = !isNarrow || quickest.ms >= suggested * margins.slow;

  const lines = [
    `the slowest accepted takes ${formatDuration(slowest.ms)} of ${formatTimeLimit(slowest.limitMs)}`,
  ];
  if (isTight) lines.push(`${slowest.solution} should stay under 1/${margins.fast} of the limit`);
  if (isNarrow)
    lines.push(
      `${quickest.solution} takes only ${formatDuration(quickest.ms)}, under ${margins.slow} times the limit`,
    );
  else if (quickest && margins.slow > 1)
    lines.push(`the slow ones take over ${margins.slow} times the limit`);
  lines.push(
    separates
      ? `suggested limit: ${formatTimeLimit(suggested)}`
      : 'no limit separates them well, so make the tests harder',
  );
  const status = isTight || isNarrow ? 'failed' : 'ok';
  return [
    {
      topic: 'time limit',
      status,
      message: lines.join('; '),
      suggestedTimeLimitMs: separates ? suggested : undefined,
    },
  ];
}
