import { mean } from 'simple-statistics';
import { expect, test } from 'vitest';
import { leastSquares, spearman } from './regression.ts';
import { Sample } from './tally.ts';

test('least squares finds the line through scattered points, and ignores an idle column', () => {
  const weights = leastSquares(
    [
      [1, 1, 1, 1],
      [0, 0, 0, 0],
      [1, 2, 3, 4],
    ],
    [6, 5, 7, 10],
  );
  expect(weights).toEqual([3.5, 0, 1.4].map((weight) => expect.closeTo(weight, 9)));
});

test('Spearman looks at order alone, and ties share a rank', () => {
  expect(spearman([1, 2, 3], [1000, 10, 9])).toBeCloseTo(-1, 9);
  expect(spearman([1, 1, 2, 2], [1, 2, 3, 4])).toBeCloseTo(2 / Math.sqrt(5), 9);
});

test('a sample stays small and covers early and late items alike', () => {
  const sample = new Sample();
  for (let item = 0; item < 100_000; item++) sample.add(item);
  expect(sample.items).toHaveLength(2000);
  expect(mean(sample.items) / 100_000).toBeCloseTo(0.5, 1);
});
