import { type Heights, upTo } from './heights.ts';

/** 4N clues, clockwise from above the top left square. 0 is no clue. */
export type Clues = readonly number[];

export type Grid = number[][];

/** The heights that each square may still have, row by row. */
export type Notes = Heights[];

/** A row from the left or a column from the top, with the clues at both of its ends. */
export interface Line {
  squares: number[];
  front: number;
  back: number;
}

/** The N rows, then the N columns. */
export function linesOf(clues: Clues): Line[] {
  const size = clues.length / 4;
  const places = Array.from({ length: size }, (_, place) => place);
  const rows = places.map((row) => ({
    squares: places.map((col) => row * size + col),
    front: clues[4 * size - 1 - row] ?? 0,
    back: clues[size + row] ?? 0,
  }));
  const columns = places.map((col) => ({
    squares: places.map((row) => row * size + col),
    front: clues[col] ?? 0,
    back: clues[3 * size - 1 - col] ?? 0,
  }));
  return [...rows, ...columns];
}

export function blankNotes(size: number): Notes {
  return new Array<Heights>(size * size).fill(upTo(size));
}

export function notesOn(line: Line, notes: Notes): Heights[] {
  return line.squares.map((square) => notes[square] ?? 0);
}

/** Cuts something that is listed square by square into rows. */
export function inRows<Item>(items: readonly Item[]): Item[][] {
  const size = Math.sqrt(items.length);
  return Array.from({ length: size }, (_, row) => items.slice(row * size, (row + 1) * size));
}
