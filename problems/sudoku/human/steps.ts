import { countBits } from '../band.ts';
import { CELLS, type Grid } from '../grid.ts';
import { Board, cellName, type Deduction, digitsIn } from './board.ts';
import { PATTERNS } from './patterns.ts';
import { findSingles, SINGLES, type Single, searchEffort } from './singles.ts';

/** Easiest first. */
export const TECHNIQUES = [
  ...SINGLES,
  ...PATTERNS.map(({ technique }) => technique),
  'trial and error',
] as const;
export type Technique = (typeof TECHNIQUES)[number];

interface Move extends Deduction {
  technique: Technique;
}

export interface Step extends Move {
  /** How hard it was to look for a single before this step. */
  effort: number;
  /** The cells that had one pencil mark left before this step. */
  nakedSingles: number;
}

/** Solves a puzzle by the easiest technique at each step. Only trial and error looks at `solution`. */
export function humanSteps(givens: Grid, solution: Grid): Step[] {
  const board = new Board(givens);
  const steps: Step[] = [];
  while (board.open > 0) {
    const singles = findSingles(board);
    const { technique, reason, placed, removed } =
      singleMove(singles) ?? patternMove(board) ?? trialMove(board, solution);
    const effort = searchEffort(board, singles);
    const step = { technique, reason, placed, removed, effort, nakedSingles: board.countNakedSingles() };
    board.apply(step);
    steps.push(step);
  }
  return steps;
}

function singleMove([single]: Single[]): Move | undefined {
  if (!single) return undefined;
  const { technique, cell, digit, unit } = single;
  const reason = unit ? `${digit} has one place left in ${unit.name}` : 'no other digit fits there';
  return { technique, reason, placed: { cell, digit } };
}

function patternMove(board: Board): Move | undefined {
  for (const { technique, find } of PATTERNS) {
    const deduction = find(board);
    if (deduction) return { technique, ...deduction };
  }
  return undefined;
}

/** A person would try each digit of a cell that has few. The dead ends are not played out. */
function trialMove(board: Board, solution: Grid): Move {
  const count = (cell: number) => countBits(board.marks(cell)) || 10;
  const cell = CELLS.reduce((best, next) => (count(next) < count(best) ? next : best));
  return {
    technique: 'trial and error',
    reason: `of ${digitsIn(board.marks(cell))} in ${cellName(cell)}, only one leads to a solution`,
    placed: { cell, digit: solution[cell] ?? 0 },
  };
}

export function describeStep({ technique, reason, placed, removed = [] }: Step): string {
  const effect = placed
    ? `${cellName(placed.cell)} is ${placed.digit}`
    : removed.map(({ cell, digit }) => `${cellName(cell)} is not ${digit}`).join(', ');
  return `${technique}: ${effect} (${reason})`;
}
