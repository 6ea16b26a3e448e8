// Go through the columns within the piece's reach from left to right, and work out the few rows that it
// attacks in each. The squares come out in order, and the rest of the board is never looked at.
// Time: O(squares attacked).

export const PIECES = ['rook', 'bishop', 'knight', 'queen', 'king'] as const;

export type Piece = (typeof PIECES)[number];

export type Square = [col: number, row: number];

/** A piece alone on a board of `size`×`size` squares, counted from 1. */
export interface Position {
  size: number;
  piece: Piece;
  col: number;
  row: number;
}

interface Moves {
  /** How many columns or rows away the piece can attack. */
  reach: number;
  /** Whether it attacks along its own column. */
  vertical: boolean;
  /** The rows that it attacks `distance` columns away, relative to its own and ascending. */
  rowsAt: (distance: number) => number[];
}

const MOVES: Record<Piece, Moves> = {
  rook: { reach: Infinity, vertical: true, rowsAt: () => [0] },
  bishop: { reach: Infinity, vertical: false, rowsAt: (distance) => [-distance, distance] },
  knight: { reach: 2, vertical: false, rowsAt: (distance) => [distance - 3, 3 - distance] },
  queen: { reach: Infinity, vertical: true, rowsAt: (distance) => [-distance, 0, distance] },
  king: { reach: 1, vertical: true, rowsAt: () => [-1, 0, 1] },
};

/** The attacked squares, by column and then by row. */
export function attacks({ size, piece, col, row }: Position): Square[] {
  const { reach, vertical, rowsAt } = MOVES[piece];
  const squares: Square[] = [];
  for (let toCol = Math.max(1, col - reach); toCol <= Math.min(size, col + reach); toCol++) {
    if (toCol !== col) {
      for (const offset of rowsAt(Math.abs(toCol - col))) {
        if (row + offset >= 1 && row + offset <= size) squares.push([toCol, row + offset]);
      }
    } else if (vertical) {
      for (let toRow = Math.max(1, row - reach); toRow <= Math.min(size, row + reach); toRow++) {
        if (toRow !== row) squares.push([col, toRow]);
      }
    }
  }
  return squares;
}
