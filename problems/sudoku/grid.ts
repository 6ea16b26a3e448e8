import { demand, quote } from '../_kit/input.ts';

/** 81 cells, row by row: a digit from 1 to 9, or 0 for an empty cell. */
export type Grid = Uint8Array;

export const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export const rowOf = (cell: number): number => Math.floor(cell / 9);
export const columnOf = (cell: number): number => cell % 9;
const boxOf = (cell: number): number => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);

export const sees = (a: number, b: number): boolean =>
  a !== b && (rowOf(a) === rowOf(b) || columnOf(a) === columnOf(b) || boxOf(a) === boxOf(b));

/** Nine cells that hold each digit once. */
export interface Unit {
  name: string;
  cells: number[];
}

function units(kind: string, indexOf: (cell: number) => number): Unit[] {
  return DIGITS.map((n) => ({
    name: `${kind} ${n}`,
    cells: CELLS.filter((cell) => indexOf(cell) === n - 1),
  }));
}

export const ROWS = units('row', rowOf);
export const COLUMNS = units('column', columnOf);
export const BOXES = units('box', boxOf);
export const UNITS = [...BOXES, ...ROWS, ...COLUMNS];

const DOT = '.'.charCodeAt(0);
const ZERO = '0'.charCodeAt(0);

export function parseGrid(text: string): Grid {
  const stray = /[^\d.]/u.exec(text);
  if (stray) demand(false, `cell ${stray.index + 1} is ${quote(stray[0])}; use 1 to 9, and 0 or . if empty`);
  demand(text.length === 81, `a grid has 81 cells, not ${text.length}`);
  const grid = new Uint8Array(81);
  // A dot comes before the digits in ASCII.
  for (let cell = 0; cell < 81; cell++) grid[cell] = Math.max(text.charCodeAt(cell) - ZERO, 0);
  return grid;
}

const characters = Buffer.alloc(81);

/** The grid on one line, with a dot for an empty cell. */
export function gridLine(grid: Grid): string {
  for (let cell = 0; cell < 81; cell++) {
    const digit = grid[cell];
    characters[cell] = digit ? ZERO + digit : DOT;
  }
  return characters.toString('latin1');
}

export function formatGrid(grid: Grid): string {
  const rule = '+-------+-------+-------+\n';
  const band = rule + '| # # # | # # # | # # # |\n'.repeat(3);
  const cells = [...gridLine(grid)];
  return (band.repeat(3) + rule.trim()).replaceAll('#', () => cells.shift() ?? '');
}
