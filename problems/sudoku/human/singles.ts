import { lowestBit } from '../band.ts';
import { BOXES, CELLS, UNITS, type Unit } from '../grid.ts';
import type { Board, Candidate } from './board.ts';

export const SINGLES = ['hidden single in a box', 'hidden single in a line', 'naked single'] as const;

const VISIBILITY = { 'hidden single in a box': 1, 'hidden single in a line': 0.3, 'naked single': 0.1 };

export interface Single extends Candidate {
  technique: (typeof SINGLES)[number];
  /** Where a hidden single is the digit's only place. */
  unit?: Unit;
}

const listed = new Uint8Array(81);

/** Every cell that can be filled at sight, once each, the easiest to see first. */
export function findSingles(board: Board): Single[] {
  const singles: Single[] = [];
  listed.fill(0);
  for (const unit of UNITS) {
    let once = 0;
    let twice = 0;
    for (const cell of unit.cells) {
      twice |= once & board.marks(cell);
      once |= board.marks(cell);
    }
    if (once === twice) continue;
    const technique = BOXES.includes(unit) ? 'hidden single in a box' : 'hidden single in a line';
    for (const cell of unit.cells) {
      if (listed[cell] || (board.marks(cell) & ~twice) === 0) continue;
      listed[cell] = 1;
      singles.push({ cell, digit: lowestBit(board.marks(cell) & ~twice), technique, unit });
    }
  }
  for (const cell of CELLS) {
    const marks = board.marks(cell);
    if (listed[cell] || marks === 0 || marks & (marks - 1)) continue;
    singles.push({ cell, digit: lowestBit(marks), technique: 'naked single' });
  }
  return singles;
}

/** How hard it is to spot one of `singles`: the cells to look through, over how much there is to see. */
export function searchEffort(board: Board, singles: Single[]): number {
  const visible = singles.reduce((sum, { technique }) => sum + VISIBILITY[technique], 0.3);
  return board.open / 50 / visible;
}

/** Plays rounds that each fill in every single in sight, until none is left. Gives the effort of each. */
export function eliminate(board: Board): number[] {
  const efforts: number[] = [];
  for (let singles = findSingles(board); singles.length > 0; singles = findSingles(board)) {
    efforts.push(searchEffort(board, singles));
    for (const single of singles) board.place(single);
  }
  return efforts;
}
