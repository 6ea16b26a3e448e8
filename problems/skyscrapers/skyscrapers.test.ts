import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { parseCases } from '../_kit/input.ts';
import { formatAnswers } from '../_kit/output.ts';
import { Random } from '../_kit/random.ts';
import { committedSet, Program } from '../_kit/testing.ts';
import { formatAnswer, readClues } from './format.ts';
import { only, upTo } from './heights.ts';
import { narrowLine } from './line.ts';
import { cluesOf, randomGrid } from './random-puzzle.ts';
import { solutions, solve, solvePuzzle } from './solver.ts';

const ordersOf = (size) =>
  size === 0
    ? [[]]
    : ordersOf(size - 1).flatMap((order) =>
        Array.from({ length: size }, (_, at) => order.toSpliced(at, 0, size)),
      );

const shows = (order, clue) =>
  clue === 0 || new Set(order.map((_, place) => Math.max(...order.slice(0, place + 1)))).size === clue;

test('a line keeps exactly the heights of the orders that fit it', () => {
  const lines = fc.integer({ min: 1, max: 6 }).chain((size) => {
    const heights = fc.oneof(fc.constant(upTo(size)), fc.nat(upTo(size)));
    return fc.tuple(fc.array(heights, { minLength: size, maxLength: size }), fc.nat(size), fc.nat(size));
  });
  const property = fc.property(lines, ([notes, front, back]) => {
    const fitting = ordersOf(notes.length)
      .filter((order) => order.every((height, place) => notes[place] & only(height)))
      .filter((order) => shows(order, front) && shows(order.toReversed(), back));
    const expected = notes.map((_, place) => fitting.reduce((all, order) => all | only(order[place]), 0));
    expect(narrowLine(notes, front, back)).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('the solutions of a 4×4 puzzle are those among all 576 Latin squares that fit', () => {
  let squares = [[]];
  for (let row = 0; row < 4; row++) {
    squares = squares.flatMap((rows) =>
      ordersOf(4)
        .filter((order) => rows.every((above) => above.every((height, col) => height !== order[col])))
        .map((order) => [...rows, order]),
    );
  }
  expect(squares).toHaveLength(576);
  const allClues = new Map(squares.map((grid) => [grid, cluesOf(grid)]));
  const edits = fc.array(fc.constantFrom('keep', 'keep', 'keep', 0, 0, 0, 0, 0, 0, 0, 2, 3), {
    minLength: 16,
    maxLength: 16,
  });
  const property = fc.property(fc.constantFrom(...allClues.values()), edits, (full, changes) => {
    const clues = changes.map((change, index) => (change === 'keep' ? full[index] : change));
    const fitting = squares.filter((grid) =>
      clues.every((clue, index) => [0, allClues.get(grid)[index]].includes(clue)),
    );
    expect([...solutions(clues)].sort()).toEqual(fitting.sort());
    expect(solve(clues)).toEqual(['IMPOSSIBLE', fitting[0]][fitting.length] ?? 'AMBIGUOUS');
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a grid found for any share of the clues of a 9×9 square fits them', () => {
  const property = fc.property(fc.nat(), fc.nat(10), (seed, tenths) => {
    const random = new Random(seed);
    const clues = cluesOf(randomGrid(random, 9)).map((clue) => (random.between(1, 10) <= tenths ? clue : 0));
    const grid = solvePuzzle(clues);
    expect(cluesOf(grid).map((clue, index) => clues[index] && clue)).toEqual(clues);
    for (const [index, row] of grid.entries()) {
      expect(row.toSorted().join('')).toBe('123456789');
      expect(new Set(grid.map((other) => other[index])).size).toBe(9);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 10 });
});

test('a puzzle of nothing but 2s, in which guessing the tallest first gets lost, is impossible', () => {
  expect(solve([...'020000000022200202200000000000002220'].map(Number))).toBe('IMPOSSIBLE');
});

test('a search that starts over still lists each solution once', () => {
  const grids = [...solutions(new Array(16).fill(0))].map(String);
  expect([grids.length, new Set(grids).size]).toEqual([576, 576]);
});

test.each(['sample', 'small', 'large'])('the %s set gets its answers', (set) => {
  const { input, answer } = committedSet('skyscrapers', set);
  expect(`${formatAnswers(parseCases(input, readClues).map(solve).map(formatAnswer))}\n`).toBe(answer);
});

test('solvePuzzle throws when it has no grid to return', () => {
  expect(() => solvePuzzle(new Array(16).fill(4))).toThrow('no grid fits these clues');
  expect(() => solvePuzzle([1, 2, 3])).toThrow('a puzzle has 4N clues with N from 1 to 9, not 3');
});

test.each([
  ['1 2 3', 'a puzzle is one line of 4N clues with N from 4 to 9, but this line has 3'],
  ['0 '.repeat(40), 'a puzzle is one line of 4N clues with N from 4 to 9, but this line has 40'],
  [`${'0 '.repeat(15)}5`, 'clue 16 must be from 0 to 4, not "5"'],
  [`0 x ${'0 '.repeat(14)}`, 'clue 2 must be an integer, not "x"'],
])('the line %s is malformed', (line, cause) => {
  expect(() => parseCases(`1\n${line}`, readClues)).toThrow(`Case #1: ${cause}`);
});

describe('the program', () => {
  const solution = new Program('problems/skyscrapers/solution.ts');
  afterAll(() => solution.dispose());
  const { input, answer } = committedSet('skyscrapers', 'sample');

  test('answers the sample', () => {
    expect(solution.run(input)).toEqual({ status: 0, stdout: answer, stderr: '' });
  });

  test('explains the two kata puzzles without a guess', () => {
    expect(
      solution.run(input, '--explain').stdout.match(/^Solved in \d+ steps, with no guess/gm),
    ).toHaveLength(2);
  });
});
