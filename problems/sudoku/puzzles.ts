// Makes puzzles. Only the number of solutions is asked of the solver, never which one it meets first, so
// tuning the solver changes no generated input.

import type { Random } from '../_kit/random.ts';
import { BOXES, CELLS, DIGITS, type Grid, sees } from './grid.ts';
import { countSolutions } from './solver.ts';

const givenCells = (grid: Grid): number[] => CELLS.filter((cell) => grid[cell] !== 0);
const emptyCells = (grid: Grid): number[] => CELLS.filter((cell) => grid[cell] === 0);

export function fullGrid(random: Random): Grid {
  const grid = new Uint8Array(81);
  // The boxes on the diagonal share no row or column, so any digits will do there.
  for (const { cells } of BOXES.filter((_, box) => box % 4 === 0)) {
    for (const [index, cell] of random.shuffled(cells).entries()) grid[cell] = index + 1;
  }
  const solution = new Uint8Array(81);
  for (const cell of random.shuffled(emptyCells(grid))) {
    for (const digit of random.shuffled(DIGITS)) {
      grid[cell] = digit;
      const count = countSolutions(grid, solution);
      if (count === 1) return solution;
      if (count === 2) break;
    }
  }
  return grid;
}

/** Takes givens away while one solution remains, until `fewest` are left or each of them is needed. */
export function dig(random: Random, puzzle: Grid, fewest = 0): Grid {
  let left = givenCells(puzzle).length;
  for (const cell of random.shuffled(givenCells(puzzle))) {
    if (left <= fewest) break;
    const thinner = puzzle.with(cell, 0);
    if (countSolutions(thinner) === 1) [puzzle, left] = [thinner, left - 1];
  }
  return puzzle;
}

/** A puzzle with few givens: adds four, digs again, and keeps the result unless it has grown. */
export function sparsePuzzle(random: Random, attempts: number): Grid {
  const solution = fullGrid(random);
  let best = dig(random, solution);
  for (let attempt = 0; attempt < attempts; attempt++) {
    const added = random.shuffled(emptyCells(best)).slice(0, 4);
    const next = dig(
      random,
      solution.map((digit, cell) => (best[cell] || added.includes(cell) ? digit : 0)),
    );
    if (givenCells(next).length <= givenCells(best).length) best = next;
  }
  return best;
}

/** The same puzzle with other digits and its lines in another order: the emptiest rows come first. */
export function disguise(random: Random, puzzle: Grid): Grid {
  const threes = () =>
    random.shuffled([0, 3, 6]).map((first) => random.shuffled([first, first + 1, first + 2]));
  const givensIn = (...rows: number[]) =>
    rows.flatMap((row) => [...puzzle.subarray(9 * row, 9 * row + 9)]).filter(Boolean).length;
  const rows = threes()
    .sort((a, b) => givensIn(...a) - givensIn(...b))
    .flatMap((band) => band.sort((a, b) => givensIn(a) - givensIn(b)));
  const columns = threes().flat();
  const digits = [0, ...random.shuffled(DIGITS)];
  return Uint8Array.from(
    rows.flatMap((row) => columns.map((column) => digits[puzzle[9 * row + column] ?? 0] ?? 0)),
  );
}

/** Adds a given that the only solution does not have, and if it can, one that clashes with none in sight. */
export function makeImpossible(random: Random, puzzle: Grid): Grid {
  const solution = new Uint8Array(81);
  countSolutions(puzzle, solution);
  const cell = random.pick(emptyCells(puzzle));
  const wrong = DIGITS.filter((digit) => digit !== solution[cell]);
  const inSight = CELLS.filter((other) => sees(cell, other)).map((other) => puzzle[other]);
  const quiet = wrong.filter((digit) => !inSight.includes(digit));
  return puzzle.with(cell, random.pick(quiet.length > 0 ? quiet : wrong));
}

/** Takes away one given that the puzzle needs, if it has any such. */
export function makeAmbiguous(random: Random, puzzle: Grid): Grid {
  const thinner = random.shuffled(givenCells(puzzle)).map((cell) => puzzle.with(cell, 0));
  return thinner.find((grid) => countSolutions(grid) === 2) ?? puzzle;
}
