import { expect, test } from 'vitest';
import { Random } from '../../_kit/random.ts';
import { COLUMNS, DIGITS, ROWS } from '../grid.ts';
import { dig, fullGrid } from '../puzzles.ts';
import { Board, cellName } from './board.ts';
import { PATTERNS } from './patterns.ts';
import { describeStep, humanSteps, TECHNIQUES } from './steps.ts';

test('no step contradicts the solution, and together they reach it', () => {
  const random = new Random(3);
  const used = new Set();
  for (let puzzles = 0; puzzles < 250; puzzles++) {
    const solution = fullGrid(random);
    const grid = dig(random, solution);
    for (const step of humanSteps(grid, solution)) {
      used.add(step.technique);
      if (step.placed) grid[step.placed.cell] = step.placed.digit;
      else
        expect(
          step.removed.filter(({ cell, digit }) => solution[cell] === digit),
          describeStep(step),
        ).toEqual([]);
    }
    expect(grid).toEqual(solution);
  }
  // Quads are too rare to count on.
  expect(TECHNIQUES.filter((technique) => !used.has(technique) && !technique.endsWith('quad'))).toEqual([]);
});

/** What a technique finds on an empty grid after some marks are rubbed out. */
function find(technique, cells, digits) {
  const board = new Board(new Uint8Array(81));
  board.apply({ removed: cells.flatMap((cell) => digits.map((digit) => ({ cell, digit }))) });
  const { reason, removed } = PATTERNS.find((pattern) => pattern.technique === technique).find(board);
  return { reason, cells: [...new Set(removed.map(({ cell }) => cellName(cell)))].join(' ') };
}

test('a naked quad clears the rest of its row', () => {
  expect(find('naked quad', [0, 1, 4, 8], DIGITS.slice(4))).toEqual({
    reason: 'in row 1, r1c1 r1c2 r1c5 r1c9 take 1,2,3,4 between them',
    cells: 'r1c3 r1c4 r1c6 r1c7 r1c8',
  });
});

test('a hidden quad clears its own cells', () => {
  expect(find('hidden quad', [2, 3, 5, 6, 7], [1, 2, 3, 4])).toEqual({
    reason: 'in row 1, 1,2,3,4 fit only in r1c1 r1c2 r1c5 r1c9',
    cells: 'r1c1 r1c2 r1c5 r1c9',
  });
});

test('an X-wing clears its two columns', () => {
  const corners = [...COLUMNS[1].cells, ...COLUMNS[6].cells];
  const others = [...ROWS[0].cells, ...ROWS[4].cells].filter((cell) => !corners.includes(cell));
  const { reason, cells } = find('X-wing', others, [7]);
  expect(reason).toBe('in row 1 and row 5, 7 fits only in column 2 and column 7');
  expect(cells).toBe('r2c2 r3c2 r4c2 r6c2 r7c2 r8c2 r9c2 r2c7 r3c7 r4c7 r6c7 r7c7 r8c7 r9c7');
});
