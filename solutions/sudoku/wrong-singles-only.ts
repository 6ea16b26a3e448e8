// expect: WA
// Takes a puzzle on which singles get stuck to be ambiguous. It may only be hard.

import { readCases } from '../../problems/_kit/input.ts';
import { formatAnswers } from '../../problems/_kit/output.ts';
import { CELLS, type Grid, gridLine, parseGrid, UNITS } from '../../problems/sudoku/grid.ts';
import { Board } from '../../problems/sudoku/human/board.ts';
import { findSingles } from '../../problems/sudoku/human/singles.ts';

function answer(grid: Grid): string {
  const board = new Board(grid);
  for (let [single] = findSingles(board); single; [single] = findSingles(board)) {
    board.place(single);
    grid[single.cell] = single.digit;
  }
  const repeats = UNITS.some(({ cells }) => {
    const digits = cells.map((cell) => grid[cell]).filter(Boolean);
    return new Set(digits).size < digits.length;
  });
  if (repeats || CELLS.some((cell) => !grid[cell] && !board.marks(cell))) return 'IMPOSSIBLE';
  return board.open > 0 ? 'AMBIGUOUS' : gridLine(grid);
}

console.log(formatAnswers(readCases((lines) => parseGrid(lines.line())).map(answer)));
