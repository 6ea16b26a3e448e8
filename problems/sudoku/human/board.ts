import { CELLS, columnOf, DIGITS, type Grid, rowOf, sees } from '../grid.ts';

export interface Candidate {
  cell: number;
  digit: number;
}

/** What a technique finds: a digit to write in, or pencil marks to rub out. */
export interface Deduction {
  reason: string;
  placed?: Candidate;
  removed?: Candidate[];
}

const PEERS = CELLS.map((cell) => CELLS.filter((other) => sees(cell, other)));

/** Sets of digits are masks, with bit `digit` for each. */
export const ALL_DIGITS = 0b11_1111_1110;
export const digitsIn = (mask: number): number[] => DIGITS.filter((digit) => mask & (1 << digit));
export const cellName = (cell: number): string => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;
export const cellNames = (cells: number[]): string => cells.map(cellName).join(' ');

/** A grid with pencil marks, as a person keeps it. */
export class Board {
  readonly #marks = new Uint16Array(81).fill(ALL_DIGITS);
  /** The number of empty cells. */
  open = 81;

  constructor(givens: Grid) {
    for (const cell of CELLS) {
      const digit = givens[cell];
      if (digit) this.place({ cell, digit });
    }
  }

  /** The digits that may still go in a cell: none once it is filled. */
  marks(cell: number): number {
    return this.#marks[cell] ?? 0;
  }

  marksIn(cells: number[]): number {
    return cells.reduce((union, cell) => union | this.marks(cell), 0);
  }

  countNakedSingles(): number {
    let count = 0;
    for (const marks of this.#marks) if (marks !== 0 && (marks & (marks - 1)) === 0) count++;
    return count;
  }

  place({ cell, digit }: Candidate): void {
    this.#marks[cell] = 0;
    this.open--;
    for (const peer of PEERS[cell] ?? []) this.#marks[peer] = this.marks(peer) & ~(1 << digit);
  }

  apply({ placed, removed = [] }: Deduction): void {
    if (placed) this.place(placed);
    for (const { cell, digit } of removed) this.#marks[cell] = this.marks(cell) & ~(1 << digit);
  }

  /** The deduction that rubs `digits` out of `cells`, unless none of them is marked there. */
  ruleOut(digits: number, cells: number[], reason: () => string): Deduction | undefined {
    if ((this.marksIn(cells) & digits) === 0) return undefined;
    const removed = cells.flatMap((cell) =>
      digitsIn(this.marks(cell) & digits).map((digit) => ({ cell, digit })),
    );
    return { reason: reason(), removed };
  }
}
