import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { outsideData } from '../../judge/dev/testing/outside-data.ts';
import { solutions, sumTo } from './solver.ts';

const known = JSON.parse(readFileSync(outsideData('additive-game', 'counts.json'), 'utf8'));

test('the ways to fill a side of the original are the known ones', () => {
  expect(sumTo(23, 4, known.square.deck)).toEqual(known.subsetsSumming23);
});

test.each(['square', 'triangle6', 'triangle9'])(
  '%s has the known layouts, and none for other totals',
  (name) => {
    const { deck, sides, cardsPerSide, byTotal } = known[name];
    const innerOrders = { 3: 1, 4: 2 }[cardsPerSide] ** sides;
    const found = {};
    for (let total = 1; total <= 60; total++) {
      const representatives = solutions(total, sides, cardsPerSide, deck);
      const classes = representatives.length;
      if (classes > 0) found[total] = { raw: classes * 2 * sides * innerOrders, classes, representatives };
    }
    expect(found).toEqual(byTotal);
  },
);
