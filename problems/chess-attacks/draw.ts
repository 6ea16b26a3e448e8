import { attacks, type Piece, type Position } from './solver.ts';

const LETTERS: Record<Piece, string> = { rook: 'R', bishop: 'B', knight: 'N', queen: 'Q', king: 'K' };

/** More columns than this would wrap in a terminal. */
const WIDEST_VIEW = 19;

/** The board with row 1 at the bottom and `x` on each attacked square. Of a large one, the part around the piece. */
export function drawBoard(position: Position): string {
  const { size, piece, col, row } = position;
  const attacked = new Set(attacks(position).map(String));
  const mark = (atCol: number, atRow: number) => {
    if (atCol === col && atRow === row) return LETTERS[piece];
    return attacked.has(`${atCol},${atRow}`) ? 'x' : '.';
  };
  const cols = around(col, size);
  const rows = around(row, size).reverse();
  const width = String(Math.max(...cols, ...rows)).length;
  const line = (cells: (string | number)[]) => cells.map((cell) => String(cell).padStart(width)).join(' ');
  const part = size > WIDEST_VIEW ? `, the ${WIDEST_VIEW}×${WIDEST_VIEW} around it shown` : '';
  return [
    `${piece} on ${col},${row} attacks ${attacked.size} of ${size}×${size} squares${part}`,
    ...rows.map((atRow) => line([atRow, ...cols.map((atCol) => mark(atCol, atRow))])),
    line(['', ...cols]),
  ].join('\n');
}

function around(centre: number, size: number): number[] {
  const length = Math.min(size, WIDEST_VIEW);
  const first = Math.min(Math.max(1, centre - (length >> 1)), size - length + 1);
  return Array.from({ length }, (_, index) => first + index);
}
