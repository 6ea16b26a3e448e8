import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { parseCases } from '../_kit/input.ts';
import { committedSet, Program } from '../_kit/testing.ts';
import { drawLayout } from './draw.ts';
import { readGame } from './format.ts';
import { excess } from './limits.ts';
import { solutions, sumTo } from './solver.ts';

const SUIT = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13];
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const sum = (cards) => cards.reduce((all, card) => all + card, 0);
const ascending = (cards) => cards.toSorted((a, b) => a - b);
/** Text that sorts as the numbers do. */
const key = (cards) => cards.map((card) => String(card).padStart(2)).join();

/** Lays cards down in every order, and names each layout by the smallest of all its walks. */
function bruteForce(total, sides, dim, deck) {
  const step = dim - 1;
  const found = new Set();
  function lay(laid) {
    const full = laid.length === sides * step;
    const border = full ? [...laid, laid[0]] : laid;
    if (border.length > 1 && border.length % step === 1 && sum(border.slice(-dim)) !== total) return;
    if (!full) {
      for (const card of deck.filter((free) => !laid.includes(free))) lay([...laid, card]);
      return;
    }
    const walks = [border, border.toReversed()].flatMap((way) => {
      const parts = upTo(sides).map((side) => [
        way[(side - 1) * step],
        ...ascending(way.slice((side - 1) * step + 1, side * step)),
      ]);
      return parts.map((_, first) => key([...parts.slice(first), ...parts.slice(0, first)].flat()));
    });
    found.add(walks.sort()[0]);
  }
  lay([]);
  return [...found].sort();
}

test('the layouts are those that trying every order finds', () => {
  const games = fc
    .constantFrom([3, 3], [4, 3], [5, 3], [3, 4])
    .chain(([sides, dim]) =>
      fc.tuple(
        fc.integer({ min: 4 * dim, max: 7 * dim }),
        fc.constant(sides),
        fc.constant(dim),
        fc.shuffledSubarray(upTo(11), { minLength: sides * (dim - 1), maxLength: 10 }),
      ),
    );
  let layouts = 0;
  const property = fc.property(games, (game) => {
    const expected = bruteForce(...game);
    layouts += expected.length;
    expect(solutions(...game).map(key)).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
  expect(layouts).toBeGreaterThan(50);
});

test('sumTo lists exactly the subsets with that size and sum, in order', () => {
  const property = fc.property(
    fc.nat(40),
    fc.nat(5),
    fc.shuffledSubarray(upTo(14), { maxLength: 9 }),
    (target, count, pool) => {
      const subsets = ascending(pool).reduce(
        (all, card) => all.flatMap((set) => [set, [...set, card]]),
        [[]],
      );
      const expected = subsets.filter((set) => set.length === count && sum(set) === target);
      expect(sumTo(target, count, pool).map(key)).toEqual(expected.map(key).sort());
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('the original game has 27 ways to fill a side and 11 layouts', () => {
  expect(sumTo(23, 4, SUIT)).toHaveLength(27);
  const layouts = solutions(23, 4, 4, SUIT);
  expect(layouts).toHaveLength(11);
  expect(layouts[0]).toEqual([1, 3, 13, 6, 5, 8, 4, 7, 10, 2, 9, 11]);
});

const cardsDrawn = (layout, sides) =>
  drawLayout(layout, sides)
    .split('\n')
    .filter((_, index) => index % 3 === 1);

test('a triangle is drawn as one, and a pentagon side by side', () => {
  expect(cardsDrawn(upTo(6), 3)).toEqual(['│ 1││ 2││ 3│', '  │ 6││ 4│', '    │ 5│']);
  expect(cardsDrawn(upTo(10), 5).slice(-2)).toEqual(['│ 7││ 8││ 9│', '│ 9││10││ 1│']);
});

test.each([
  ['9 3 3\n1 2 3 4 5 6', 'a case starts with the four numbers "total S D K", but this line has 3'],
  ['9 2 3 6\n1 2 3 4 5 6', 'S must be from 3 to 1000, not "2"'],
  ['9 3 3 5\n1 2 3 4 5', '3 sides of 3 need 6 cards, but K is 5'],
  ['9 3 3 6\n1 2 3 4 5', 'K is 6, but the line of cards has 5'],
  ['9 3 3 6\n1 2 3 4 5 K', 'a card must be an integer, not "K"'],
  ['9 3 3 6\n1 2 3 4 5 5', 'the card 5 is in the deck twice'],
  ['9 3 3 6', 'the input ends too early'],
])('the case %j is malformed', (text, cause) => {
  expect(() => parseCases(`1\n${text}`, readGame)).toThrow(`Case #1: ${cause}`);
});

test('a game with too much work or output is over the limits', () => {
  expect(excess({ total: 23, sides: 4, dim: 4, deck: SUIT })).toBeUndefined();
  expect(excess({ total: 34, sides: 4, dim: 4, deck: upTo(16) })).toBe(
    'one side can be filled in more than 80 ways',
  );
  expect(excess({ total: 30, sides: 4, dim: 4, deck: upTo(14) })).toBe('there are more than 200 layouts');
});

describe('the program', () => {
  const solution = new Program('problems/additive-game/solution.ts');
  afterAll(() => solution.dispose());
  const { input, answer } = committedSet('additive-game', 'sample');

  test('answers the sample', () => {
    expect(solution.run(input)).toEqual({ status: 0, stdout: answer, stderr: '' });
  });

  test('draws the cards around the square', () => {
    const lines = solution.run(input, '--draw').stdout.split('\n');
    expect(lines.filter((line) => line.startsWith('│')).slice(0, 4)).toEqual([
      '│ 1││ 3││13││ 6│',
      '│11│        │ 5│',
      '│ 9│        │ 8│',
      '│ 2││10││ 7││ 4│',
    ]);
  });
});
