// The patterns that people look for in their pencil marks when no single is left.

import { countBits } from '../band.ts';
import { BOXES, CELLS, COLUMNS, DIGITS, ROWS, sees, UNITS, type Unit } from '../grid.ts';
import { ALL_DIGITS, type Board, cellName, cellNames, type Deduction, digitsIn } from './board.ts';

type Pattern = (board: Board) => Deduction | undefined;

const without = (cells: number[], others: number[]): number[] =>
  cells.filter((cell) => !others.includes(cell));

function firstOf<Item>(
  items: Iterable<Item>,
  find: (item: Item) => Deduction | undefined,
): Deduction | undefined {
  for (const item of items) {
    const deduction = find(item);
    if (deduction) return deduction;
  }
  return undefined;
}

/** A digit whose places in one unit all lie in a second unit can go nowhere else in the second. */
function lockedCandidates(sources: Unit[], targets: Unit[]): Pattern {
  const crossings = sources
    .flatMap((source) =>
      targets.map((target) => ({
        source,
        target,
        restOfSource: without(source.cells, target.cells),
        restOfTarget: without(target.cells, source.cells),
      })),
    )
    .filter(({ restOfSource }) => restOfSource.length < 9);
  return (board) =>
    firstOf(crossings, ({ source, target, restOfSource, restOfTarget }) => {
      const locked = board.marksIn(source.cells) & ~board.marksIn(restOfSource) & board.marksIn(restOfTarget);
      const digit = locked & -locked;
      return board.ruleOut(
        digit,
        restOfTarget,
        () => `in ${source.name}, ${digitsIn(digit)} must go in ${target.name}`,
      );
    });
}

/** Subsets and fish are one idea: `size` items whose masks have only `size` bits between them. */
function tightGroups<Item>(items: Item[], maskOf: (item: Item) => number, size: number) {
  const masks = items.map(maskOf);
  const groups: { group: Item[]; union: number }[] = [];
  const extend = (group: Item[], union: number, from: number): void => {
    if (group.length === size) groups.push({ group, union });
    else {
      for (let index = from; index < items.length; index++) {
        const mask = masks[index];
        if (mask && countBits(union | mask) <= size)
          extend([...group, items[index] as Item], union | mask, index + 1);
      }
    }
  };
  extend([], 0, 0);
  return groups;
}

/** A mask of the positions in `unit` where `digit` is marked. */
function positions(board: Board, digit: number, unit: Unit): number {
  return unit.cells.reduce((mask, cell, index) => mask | (((board.marks(cell) >> digit) & 1) << index), 0);
}

const selected = <Item>(items: Item[], mask: number): Item[] =>
  items.filter((_, index) => mask & (1 << index));

function nakedSubset(size: number): Pattern {
  return (board) =>
    firstOf(UNITS, ({ name, cells }) =>
      firstOf(
        tightGroups(cells, (cell) => board.marks(cell), size),
        ({ group, union }) =>
          board.ruleOut(
            union,
            without(cells, group),
            () => `in ${name}, ${cellNames(group)} take ${digitsIn(union)} between them`,
          ),
      ),
    );
}

function hiddenSubset(size: number): Pattern {
  return (board) =>
    firstOf(UNITS, (unit) =>
      firstOf(
        tightGroups(DIGITS, (digit) => positions(board, digit, unit), size),
        ({ group, union }) => {
          const cells = selected(unit.cells, union);
          const others = group.reduce((mask, digit) => mask ^ (1 << digit), ALL_DIGITS);
          return board.ruleOut(
            others,
            cells,
            () => `in ${unit.name}, ${group} fit only in ${cellNames(cells)}`,
          );
        },
      ),
    );
}

/** A digit that keeps to `size` columns in `size` rows uses those columns up; or the other way round. */
function fish(size: number): Pattern {
  const names = (units: Unit[]) => units.map(({ name }) => name).join(' and ');
  const cellsOf = (units: Unit[]) => units.flatMap(({ cells }) => cells);
  const along = (board: Board, digit: number, lines: Unit[], crossing: Unit[]) =>
    firstOf(
      tightGroups(lines, (line) => positions(board, digit, line), size),
      ({ group, union }) => {
        const cover = selected(crossing, union);
        const reason = () => `in ${names(group)}, ${digit} fits only in ${names(cover)}`;
        return board.ruleOut(1 << digit, without(cellsOf(cover), cellsOf(group)), reason);
      },
    );
  return (board) =>
    firstOf(DIGITS, (digit) => along(board, digit, ROWS, COLUMNS) ?? along(board, digit, COLUMNS, ROWS));
}

/** A pivot marked xy (or xyz) that sees an xz and a yz: one of the cells marked z holds it. */
function wing(pivotMarks: number): Pattern {
  return (board) => {
    const marked = (count: number) => CELLS.filter((cell) => countBits(board.marks(cell)) === count);
    const pairs = marked(2);
    return firstOf(marked(pivotMarks), (pivot) => {
      const wings = pairs.filter((cell) => sees(pivot, cell));
      return firstOf(wings, (left) =>
        firstOf(wings, (right) => {
          const z = board.marks(left) & board.marks(right);
          const xy = board.marks(left) ^ board.marks(right);
          if (countBits(z) !== 1 || (board.marks(pivot) & ~z) !== xy) return undefined;
          const holders = [pivot, left, right].filter((cell) => board.marks(cell) & z);
          const seen = CELLS.filter((cell) => holders.every((holder) => sees(cell, holder)));
          return board.ruleOut(
            z,
            seen,
            () => `whatever ${cellName(pivot)} holds, one of ${cellNames(holders)} is ${digitsIn(z)}`,
          );
        }),
      );
    });
  };
}

const LINES = [...ROWS, ...COLUMNS];

/** Easiest first. */
export const PATTERNS = [
  { technique: 'pointing', find: lockedCandidates(BOXES, LINES) },
  { technique: 'claiming', find: lockedCandidates(LINES, BOXES) },
  { technique: 'naked pair', find: nakedSubset(2) },
  { technique: 'hidden pair', find: hiddenSubset(2) },
  { technique: 'naked triple', find: nakedSubset(3) },
  { technique: 'hidden triple', find: hiddenSubset(3) },
  { technique: 'X-wing', find: fish(2) },
  { technique: 'XY-wing', find: wing(2) },
  { technique: 'swordfish', find: fish(3) },
  { technique: 'XYZ-wing', find: wing(3) },
  { technique: 'naked quad', find: nakedSubset(4) },
  { technique: 'hidden quad', find: hiddenSubset(4) },
] as const;
