import { demand, integer, type Lines, quote } from '../_kit/input.ts';
import { PIECES, type Position, type Square } from './solver.ts';

export const MAX_SIZE = 1000;

export function readPosition(lines: Lines): Position {
  const words = lines.words();
  demand(words.length === 4, `a case is the four words "N piece col row", but this line has ${words.length}`);
  const [sizeWord, name = '', col, row] = words;
  const size = integer(sizeWord, 'N', 1, MAX_SIZE);
  const piece = PIECES.find((known) => known === name.toLowerCase());
  demand(piece !== undefined, `the piece must be one of ${PIECES.join(', ')}, not ${quote(name)}`);
  return { size, piece, col: integer(col, 'the column', 1, size), row: integer(row, 'the row', 1, size) };
}

export function formatSquares(squares: Square[]): string {
  return [squares.length, ...squares.map(([col, row]) => `${col},${row}`)].join(' ');
}
