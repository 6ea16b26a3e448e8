import { extent, sum } from 'simple-statistics';
import { type Estimate, FITTED_FROM_SIZES, type Growth, type SizedTime } from '../model/timing.ts';
import { studentQuantile } from './student.ts';

// Fits time = fixed + factor × size^exponent. Start-up is the fixed part, so it does not flatten the fit.

const FIT_CONFIDENCE = 0.95;
/** Medians that happen to lie exactly on a curve are still no more precise than this. */
const LEAST_ERROR = 0.02;
/** Logarithms and caches bend a real program's curve beyond the sizes that were measured. */
const HIDDEN_EXPONENT = { less: 0.1, more: 0.2 };
/** No usual polynomial is steeper, so from here on exponential curves are tried too. */
const STEEP_EXPONENT = 4.5;
/** About 30,000 years, which keeps an exponential projection a number. */
const LONGEST_MS = 1e15;
const CURVE_POINTS = 40;

const NAMES: [upTo: number, name: string][] = [
  [0.7, 'at most linear'],
  [1.35, 'linear'],
  [1.65, 'between linear and quadratic'],
  [2.4, 'quadratic'],
  [2.6, 'between quadratic and cubic'],
  [3.5, 'cubic'],
  [Number.POSITIVE_INFINITY, 'steeper than cubic'],
];

interface Curve {
  /** Null for an exponential one. */
  exponent: number | null;
  at(size: number): number;
  /** The sum of the squared relative errors. */
  misfit: number;
}

export interface Fit {
  growth: Growth;
  project(size: number): Estimate;
}

/** `count` whole sizes from `least` to `most` in equal ratios; fewer where they would repeat. */
export function sizesBetween(least: number, most: number, count: number): number[] {
  const sizeAt = (step: number) => Math.round(least * (most / least) ** (step / (count - 1)));
  return [...new Set(Array.from({ length: count }, (_, step) => sizeAt(step)))];
}

/** Least squares on relative errors, with a fixed part that is not negative. */
function fitShape(points: SizedTime[], shape: (size: number) => number, exponent: number | null): Curve {
  const total = (term: (x: number, ms: number) => number) =>
    sum(points.map(({ size, ms }) => term(shape(size), ms) / ms ** 2));
  const [weight, x, y] = [total(() => 1), total((x) => x), total((_, ms) => ms)];
  const [xx, xy] = [total((x) => x * x), total((x, ms) => x * ms)];
  const fixed = Math.max(0, (xx * y - x * xy) / (weight * xx - x * x));
  const factor = (xy - fixed * x) / xx;
  const at = (size: number) => Math.min(LONGEST_MS, fixed + factor * shape(size));
  return { exponent, at, misfit: sum(points.map(({ size, ms }) => (at(size) / ms - 1) ** 2)) };
}

function bestOf(curves: Curve[]): Curve {
  return curves.reduce((best, curve) => (curve.misfit < best.misfit ? curve : best));
}

function candidates(points: SizedTime[], top: number): Curve[] {
  const steps = (count: number, step: number) =>
    Array.from({ length: count }, (_, index) => (index + 1) * step);
  const powers = steps(1200, 0.01).map((power) => fitShape(points, (size) => (size / top) ** power, power));
  if ((bestOf(powers).exponent ?? 0) < STEEP_EXPONENT) return powers;
  const exponentials = steps(1200, 0.05).map((rate) =>
    fitShape(points, (size) => Math.exp(rate * (size / top - 1)), null),
  );
  return [...powers, ...exponentials];
}

function nameOf(exponent: Estimate | null): string {
  if (exponent === null) return 'exponential';
  // An interval that holds two whole powers cannot tell them apart.
  if (exponent.low < 3 && Math.floor(exponent.high) > Math.ceil(exponent.low)) return 'unclear';
  return NAMES.find(([upTo]) => exponent.value < upTo)?.[1] ?? 'unclear';
}

/** The points are in order of size. Null if they are too few, or the time hardly rises. */
export function fitGrowth(points: SizedTime[], largestSize: number | undefined): Fit | null {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || points.length < FITTED_FROM_SIZES || last.ms < 1.5 * first.ms + 2) return null;
  const curves = candidates(points, last.size);
  const best = bestOf(curves);
  const freedom = points.length - 3;
  const reach =
    studentQuantile(FIT_CONFIDENCE, freedom) * Math.max(LEAST_ERROR, Math.sqrt(best.misfit / freedom));
  const plausible = curves.filter(({ misfit }) => misfit <= best.misfit + reach ** 2);

  let exponent: Estimate | null = null;
  if (best.exponent !== null) {
    const [low, high] = extent(plausible.flatMap((curve) => curve.exponent ?? []));
    exponent = { value: best.exponent, low, high };
  }
  const curveSizes = sizesBetween(Math.max(1, first.size), largestSize ?? last.size, CURVE_POINTS);
  return {
    growth: {
      name: nameOf(exponent),
      exponent,
      curve: curveSizes.map((size) => ({ size, ms: best.at(size) })),
    },
    project(size) {
      const [least, most] = extent(plausible.map((curve) => curve.at(size)));
      const distance = size / last.size;
      // A JIT compiler's warming up makes linear growth look flatter than it stays.
      const ifLinear = first.ms + (last.ms - first.ms) * distance;
      return {
        value: best.at(size),
        low: least / (1 + reach) / distance ** HIDDEN_EXPONENT.less,
        high: Math.max(ifLinear, most * distance ** HIDDEN_EXPONENT.more) * (1 + reach),
      };
    },
  };
}
