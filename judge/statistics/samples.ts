import {
  extent,
  mean,
  median,
  medianAbsoluteDeviation,
  numericSort,
  sampleVariance,
} from 'simple-statistics';
import type { Estimate, Ratio, Sample } from '../model/timing.ts';
import { studentQuantile } from './student.ts';

// Ratios are estimated on logarithms with Yuen's trimmed t, which a few disturbed runs do not move.

/** Turns the median absolute deviation of normal data into its standard deviation. */
const MAD_TO_DEVIATION = 1.4826;
const OUTLIER_DEVIATIONS = 4;
/** Where runs agree almost exactly, a harmless blip would be many deviations away. */
const OUTLIER_LEAST_SHARE = 0.1;
const TRIMMED_SHARE = 0.2;
/** The middle of fewer runs agrees by chance too often on a machine with two speeds. */
const TRIMMED_FROM_RUNS = 8;

export function describeSample(runsMs: number[]): Sample {
  const medianMs = median(runsMs);
  const deviation = MAD_TO_DEVIATION * medianAbsoluteDeviation(runsMs);
  const reach = Math.max(OUTLIER_DEVIATIONS * deviation, OUTLIER_LEAST_SHARE * medianMs);
  const outliers = runsMs.flatMap((ms, index) => (Math.abs(ms - medianMs) > reach ? index : []));
  const [minMs, maxMs] = extent(runsMs);
  return { runsMs, medianMs, spread: deviation / medianMs, minMs, maxMs, outliers };
}

/** The sum of several tests' times in each round. */
export function sumByRound(samples: { runsMs: number[] }[]): number[] {
  return samples
    .map(({ runsMs }) => runsMs)
    .reduce((sums, runsMs) => sums.map((sum, round) => sum + (runsMs[round] ?? Number.NaN)));
}

interface Centre {
  value: number;
  /** The square of its standard error. */
  variance: number;
  freedom: number;
}

function trimmedCentre(values: number[]): Centre {
  const cut = values.length < TRIMMED_FROM_RUNS ? 0 : Math.floor(TRIMMED_SHARE * values.length);
  const kept = numericSort(values).slice(cut, values.length - cut);
  const [least, most] = extent(kept);
  const winsorized = values.map((value) => Math.min(most, Math.max(least, value)));
  const freedom = kept.length - 1;
  const variance = (sampleVariance(winsorized) * (values.length - 1)) / (kept.length * freedom);
  return { value: mean(kept), variance, freedom };
}

function asRatio({ value, variance, freedom }: Centre, confidence: number): Estimate {
  const reach = studentQuantile(confidence, freedom) * Math.sqrt(variance);
  return { value: Math.exp(value), low: Math.exp(value - reach), high: Math.exp(value + reach) };
}

/** For runs that were taken round by round: what slows a whole round cancels out. */
export function pairedRatio(mine: number[], theirs: number[], confidence: number): Estimate {
  const logRatios = mine.map((ms, round) => Math.log(ms / (theirs[round] ?? Number.NaN)));
  return asRatio(trimmedCentre(logRatios), confidence);
}

/** For runs from different times. The smaller sample's degrees of freedom err on the wide side. */
export function unpairedRatio(mine: number[], theirs: number[], confidence: number): Estimate {
  const [now, then] = [trimmedCentre(mine.map(Math.log)), trimmedCentre(theirs.map(Math.log))];
  const freedom = Math.min(now.freedom, then.freedom);
  return asRatio(
    { value: now.value - then.value, variance: now.variance + then.variance, freedom },
    confidence,
  );
}

/** A difference is clear only if the whole interval lies more than `margin` from 1. */
export function findingOf({ low, high }: Estimate, margin: number): Ratio['finding'] {
  if (low > 1 + margin) return 'slower';
  return high < 1 / (1 + margin) ? 'faster' : 'unclear';
}
