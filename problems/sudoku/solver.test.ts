import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random } from '../_kit/random.ts';
import { answer } from './answer.ts';
import { answerByBacktracking } from './backtracking.ts';
import { gridLine, parseGrid } from './grid.ts';
import { dig, disguise, fullGrid, makeAmbiguous, makeImpossible } from './puzzles.ts';

const solve = (line) => answer(parseGrid(line));
const randoms = fc.nat().map((seed) => new Random(seed));
const withCells = (cells) => gridLine(Object.assign(new Uint8Array(81), cells));

test('agrees with the brute force on grids with holes and slips', () => {
  const seen = new Set();
  const slips = fc.array(fc.tuple(fc.nat(80), fc.nat(9)), { maxLength: 2 });
  fc.assert(
    fc.property(randoms, slips, (random, slips) => {
      const share = random.between(40, 100) / 100;
      const grid = fullGrid(random).map((digit) => (random.fraction() < share ? digit : 0));
      for (const [cell, digit] of slips) grid[cell] = digit;
      const expected = answerByBacktracking(gridLine(grid));
      seen.add(expected.replace(/\d+/, 'solved'));
      expect(answer(grid)).toBe(expected);
    }),
    { seed: 1, numRuns: 400 },
  );
  expect([...seen].sort()).toEqual(['AMBIGUOUS', 'IMPOSSIBLE', 'solved']);
});

test('minimal puzzles have the answers that they were built to have', () => {
  fc.assert(
    fc.property(randoms, (random) => {
      const solution = fullGrid(random);
      const puzzle = dig(random, solution);
      expect(answer(puzzle)).toBe(answerByBacktracking(gridLine(solution)));
      expect(answer(disguise(random, puzzle))).toMatch(/^[1-9]{81}$/);
      expect(answer(makeImpossible(random, puzzle))).toBe('IMPOSSIBLE');
      expect(answer(makeAmbiguous(random, puzzle))).toBe('AMBIGUOUS');
    }),
    { seed: 2, numRuns: 100 },
  );
});

describe('sparse grids', () => {
  test('the empty grid is ambiguous', () => expect(solve(withCells({}))).toBe('AMBIGUOUS'));

  test.each([
    ['row', { 0: 5, 8: 5 }],
    ['triad', { 30: 5, 31: 5 }],
    ['column', { 4: 5, 76: 5 }],
    ['box', { 60: 5, 80: 5 }],
  ])('a digit given twice in a %s is impossible', (_, cells) => {
    expect(solve(withCells(cells))).toBe('IMPOSSIBLE');
  });

  test('three digits with two cells between them are impossible, though no cell is near decided', () => {
    // Row 7 and column 7 keep 1, 2 and 3 to four cells of the last box, and two of those are taken.
    expect(solve(withCells({ 54: 1, 55: 2, 57: 3, 6: 1, 15: 2, 33: 3, 70: 4, 80: 5 }))).toBe('IMPOSSIBLE');
  });
});
