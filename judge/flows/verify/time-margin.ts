import type { TimeBounds } from '../../model/expectations/expectation.ts';
import { globMatcher } from '../../model/expectations/glob.ts';
import { limitFrom, type TimeLimitRule } from '../../model/limits.ts';
import type { Problem } from '../../model/problem.ts';
import type { ProgramSource } from '../../model/program.ts';
import { judgedMs, type TestResult } from '../../model/result.ts';
import { type Remark, type TimeMargins, USUAL_VERIFICATION } from '../../model/verification.ts';
import { formatDuration, formatTimeLimit } from '../../model/wording.ts';
import type { JudgedExample } from './solutions.ts';
import { SURE_TLE } from './timings.ts';

interface Peak {
  solution: string;
  source: ProgramSource;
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

/** Among each choice of tests, the one on which the solution comes nearest to its limit or furthest over it. */
function peaks(examples: JudgedExample[], kind: keyof TimeBounds): Peak[] {
  return examples.flatMap(({ outcome }) => {
    if (!outcome) return [];
    const { solution, tests } = outcome.result;
    return outcome.expectation[kind].map(globMatcher).flatMap((covers) => {
      const [test] = tests
        .filter(({ name }) => covers(name))
        .sort((left, right) => shareOf(right) - shareOf(left) || 0);
      if (!test) return [];
      return {
        solution,
        source: outcome.source,
        ms: judgedMs(test),
        limitMs: test.limits.timeMs,
        share: shareOf(test),
      };
    });
  });
}

/** Half as much again as the margin asks for, so that a slower machine still keeps it. */
function roomyRule({ fast }: TimeMargins): TimeLimitRule {
  return { factor: 1.5 * Math.max(fast, USUAL_VERIFICATION.timeMargins.fast), stepMs: 500 };
}

function isDerived({ timeLimitRule, tests }: Problem): boolean {
  return timeLimitRule !== undefined && tests.some(({ limits }) => limits.timeMs === undefined);
}

/** The solutions whose times the machine's load may have put on the wrong side of a limit or a margin. */
export function doubtfullyTimed(
  examples: JudgedExample[],
  margins: TimeMargins,
  stated: Problem,
): ProgramSource[] {
  const narrow = peaks(examples, 'slowOn').filter(({ share }) => share < Math.max(margins.slow, SURE_TLE));
  // A derived limit may be too long because the accepted solutions were slowed down.
  const rule = isDerived(stated) ? stated.timeLimitRule : undefined;
  const tight = peaks(examples, 'fastOn').filter(({ ms, share }) =>
    rule ? narrow.length > 0 && limitFrom(rule, ms) > rule.stepMs : share > 1 / margins.fast,
  );
  return [...narrow, ...tight].map(({ source }) => source);
}

/** Whether the limit separates the accepted solutions from the slow ones, and which limit would. */
export function checkTimeMargin(judged: JudgedExample[], margins: TimeMargins, stated: Problem): Remark[] {
  const examples = judged.filter(({ remark }) => remark.status === 'ok');
  const [slowest] = peaks(examples, 'fastOn').sort((left, right) => right.share - left.share);
  if (!slowest) return [];
  const [quickest] = peaks(examples, 'slowOn').sort((left, right) => left.share - right.share || 0);
  const suggested = limitFrom(stated.timeLimitRule ?? roomyRule(margins), slowest.ms);
  // A derived limit keeps its margin by construction; a second timing would only add noise.
  const isTight = !isDerived(stated) && slowest.share > 1 / margins.fast;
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
