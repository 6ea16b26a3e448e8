import type { SolutionResult } from '../../model/result.ts';
import {
  CONFIDENCE,
  FITTED_FROM_SIZES,
  type Projection,
  type Ratio,
  type Scaling,
  type Timing,
} from '../../model/timing.ts';
import { isFailure, VERDICT_NAMES } from '../../model/verdict.ts';
import { clip, counted, formatDuration, formatTimeLimit } from '../../model/wording.ts';

const LONG_UNITS: [name: string, ms: number][] = [
  ['years', 31_557_600_000],
  ['days', 86_400_000],
  ['h', 3_600_000],
  ['min', 60_000],
];

export const INTERVAL = `${100 * CONFIDENCE}% interval`;

export function formatFactor(value: number): string {
  return value >= 99.5 ? `${Math.round(value)}` : value.toFixed(value >= 9.95 ? 1 : 2);
}

/** To two digits, which is all that a projection has. */
export function formatRoughly(ms: number): string {
  const [unit, unitMs] =
    LONG_UNITS.find(([, length]) => ms >= 2 * length) ?? (ms >= 995 ? ['s', 1000] : ['ms', 1]);
  return unit === 'years' && ms > 100 * unitMs
    ? 'centuries'
    : `${Number((ms / unitMs).toPrecision(2))} ${unit}`;
}

export function describeMethod({ clock, runs, warmups, solutions }: Timing): string {
  const [first] = solutions;
  if (!first || first.rank === null) return 'No solution was timed.';
  const [timed, all] = [first.tests.length, first.check.tests.length];
  const tests = timed === all ? counted(all, 'test') : `${timed} of ${all} tests`;
  return `${clock === 'cpu' ? 'CPU' : 'Wall'} time on ${tests}, ${runs} runs each after ${counted(warmups, 'warm-up')}`;
}

export function describeRatio({ value, low, high, finding }: Ratio): string {
  const interval = (from: number, to: number) => `${formatFactor(from)} to ${formatFactor(to)}`;
  if (finding === 'unclear') return `no clear difference (${interval(low, high)})`;
  return finding === 'slower'
    ? `${formatFactor(value)}× slower (${interval(low, high)})`
    : `${formatFactor(1 / value)}× faster (${interval(1 / high, 1 / low)})`;
}

export function whyUnranked({ verdict, message, tests }: SolutionResult): string {
  const failed = tests.find((test) => isFailure(test.verdict));
  const lines = (message ?? failed?.message ?? tests[0]?.message ?? '').split('\n');
  const cause = lines.find((line) => /error/i.test(line)) ?? lines[0];
  return `${VERDICT_NAMES[verdict]}${failed ? ` on ${failed.name}` : ''}${cause ? `: ${clip(cause, 200)}` : ''}`;
}

export function describeGrowth({ growth, points }: Scaling): string {
  if (growth === null) return points.length < FITTED_FROM_SIZES ? 'too few sizes to fit' : 'too flat to fit';
  if (growth.exponent === null) return growth.name;
  const { value, low, high } = growth.exponent;
  return `${growth.name}: n^${value.toFixed(2)} (${low.toFixed(2)} to ${high.toFixed(2)})`;
}

const OUTLOOKS: Record<Projection['outlook'], string> = {
  within: 'within',
  over: 'over',
  uncertain: 'may or may not be within',
};

export function describeProjection({ size, ms, isMeasured, outlook }: Projection, limitMs: number): string {
  const format = isMeasured ? formatDuration : formatRoughly;
  const figure = `${format(ms.value)} (${format(ms.low)} to ${format(ms.high)})`;
  const limit = `${OUTLOOKS[outlook]} the limit of ${formatTimeLimit(limitMs)}`;
  return `at size ${size}, ${isMeasured ? 'measured' : 'estimated'} ${figure}: ${limit}`;
}
