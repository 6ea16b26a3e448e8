import { expect, test } from 'vitest';
import { runsFor } from './rounds.ts';
import { searchCases } from './slow-cases.ts';

test('slow rounds get fewer runs', () => {
  expect([1, 100, 1000, 4000, 60_000].map(runsFor)).toEqual([100, 30, 10, 7, 5]);
});

test('the slowest of a million cases are found in a few hundred runs', async () => {
  const slow = new Map([
    [1, 30],
    [654_321, 90],
    [1_000_000, 60],
  ]);
  let runs = 0;
  const { method, leaders } = await searchCases(1_000_000, async ({ first, last }) => {
    runs++;
    const extra = [...slow].reduce(
      (sum, [number, ms]) => sum + (first <= number && number <= last ? ms : 0),
      0,
    );
    return { first, last, ms: (last - first + 1) / 1000 + extra, failure: null };
  });
  expect([method, ...leaders.slice(0, 3).map(({ first }) => first)]).toEqual([
    'search',
    654_321,
    1_000_000,
    1,
  ]);
  expect(runs).toBeLessThan(350);
});
