import { median, probit } from 'simple-statistics';
import { describe, expect, test } from 'vitest';
import { Random } from '../../problems/_kit/random.ts';
import { fitGrowth, sizesBetween } from './growth.ts';
import { standing } from './ranking.ts';
import { describeSample, pairedRatio, unpairedRatio } from './samples.ts';
import { studentQuantile } from './student.ts';

function noises(seed: number) {
  const random = new Random(seed);
  const uniform = () => random.between(1, 99_999) / 100_000;
  const bell = (width: number) => Math.exp(width * probit(uniform()));
  return {
    steady: () => bell(0.05),
    wide: () => bell(0.3),
    spiky: () => bell(0.03) * (uniform() < 0.1 ? 1 + 4 * uniform() : 1),
    twoSpeeds: () => bell(0.02) * (uniform() < 0.4 ? 1.6 : 1),
  };
}

const many = <Value>(length: number, make: (index: number) => Value) =>
  Array.from({ length }, (_, index) => make(index));
const shareOf = (trials: number, happens: () => boolean) =>
  many(trials, happens).filter(Boolean).length / trials;

function ranks(costs: number[], runs: number, noise: () => number) {
  // Each round has a speed of its own, as on a machine whose load comes and goes.
  const rounds = many(runs, noise);
  const field = costs.map((cost) => ({
    name: `${cost}`,
    runsMs: rounds.map((round) => cost * round * noise()),
  }));
  return field.map((entry) => standing(entry, field).rank);
}

test.each([
  [0.95, 1, 12.706],
  [0.99, 2, 9.925],
  [0.99, 5, 4.032],
  [0.95, 10, 2.228],
  [0.999, 30, 3.646],
  [0.99, 1001, 2.581],
])("Student's t at %f with %i degrees is the tables' %f", (confidence, freedom, quantile) => {
  expect(studentQuantile(confidence, freedom)).toBeCloseTo(quantile, 3);
});

test('an outlier is flagged and kept, and moves neither the median nor the spread', () => {
  const sample = describeSample([100, 102, 98, 400, 101, 99, 100]);
  expect(sample).toMatchObject({ medianMs: 100, minMs: 98, maxMs: 400, outliers: [3] });
  expect(sample.spread).toBeCloseTo(0.0148, 4);
  expect(describeSample([100, 100, 100, 103]).outliers).toEqual([]);
});

describe.each(['steady', 'wide', 'spiky', 'twoSpeeds'] as const)('under %s noise', (kind) => {
  test.each([
    [2, 5],
    [2, 10],
    [2, 40],
    [4, 10],
  ])('%i copies with %i runs are called different in under 1 of 40 trials', (copies, runs) => {
    const noise = noises(runs)[kind];
    const isSplit = () => ranks(Array(copies).fill(10), runs, noise).some((rank) => rank > 1);
    expect(shareOf(400, isSplit)).toBeLessThan(1 / 40);
  });

  test('twice the time is found, and the intervals hold the true ratio', () => {
    const noise = noises(1)[kind];
    expect(shareOf(100, () => `${ranks([20, 10], 20, noise)}` === '2,1')).toBeGreaterThan(0.95);
    for (const ratio of [pairedRatio, unpairedRatio]) {
      const holds = () => {
        const { low, high } = ratio(
          many(10, () => 3 * noise()),
          many(10, noise),
          0.99,
        );
        return low < 3 && 3 < high;
      };
      expect(shareOf(500, holds)).toBeGreaterThan(0.97);
    }
  });
});

describe('the fit of growth', () => {
  const pointsOf = (cost: (size: number) => number, from: number, to: number, noise = () => 1) =>
    [1, ...sizesBetween(from, to, 7)].map((size) => ({
      size,
      ms: (50 + (200 * cost(size)) / cost(to)) * noise(),
    }));

  test.each([
    ['linear', (n: number) => n, 60],
    ['linear', (n: number) => n * Math.log(n), 60],
    ['quadratic', (n: number) => n ** 2, 250],
    ['cubic', (n: number) => n ** 3, 400],
  ])(
    'names %s growth behind a start-up, and its range holds the time at ten times the size',
    (name, cost, from) => {
      const { steady } = noises(2);
      const truth = 50 + (200 * cost(10_000)) / cost(1000);
      const fits = many(10, () =>
        fitGrowth(
          pointsOf(cost, from, 1000, () => steady() ** 0.5),
          10_000,
        ),
      );
      expect(fits.map((fit) => fit.growth.name)).toEqual(Array(10).fill(name));
      const ranges = fits.map((fit) => fit.project(10_000));
      expect(ranges.filter(({ low, high }) => truth < low || high < truth)).toEqual([]);
      expect(median(ranges.map(({ low, high }) => high / low))).toBeLessThan(15);
    },
  );

  test('knows exponential growth, and keeps its projection a number', () => {
    const fit = fitGrowth(
      pointsOf((n) => 2 ** n, 19, 25),
      5000,
    );
    expect(fit.growth).toMatchObject({ name: 'exponential', exponent: null });
    expect(fit.project(30).value / (50 + 200 * 32)).toBeCloseTo(1, 1);
    expect(Object.values(fit.project(5000)).every(Number.isFinite)).toBe(true);
  });

  test('fits nothing to a flat time or to three points', () => {
    expect(
      fitGrowth(
        pointsOf(() => 1, 60, 1000, noises(3).steady),
        10_000,
      ),
    ).toBeNull();
    expect(fitGrowth(pointsOf((n) => n, 60, 1000).slice(-3), 10_000)).toBeNull();
  });
});
