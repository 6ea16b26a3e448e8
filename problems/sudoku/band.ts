// A band is three rows of the grid: 27 cells, which fit in an integer. Cell (row, column) is bit
// 9 * row + column, so in octal one figure is a triad: the three cells that a row shares with a box.

export const WHOLE_BAND = 0o777_777_777;
const FIRST_COLUMN = 0o001_001_001;
const LAST_COLUMN = 0o400_400_400;

/** The whole rows in which `cells` has a cell. */
export function rowsWith(cells: number): number {
  const carried = ((cells & 0o377_377_377) + 0o377_377_377) | cells;
  const marks = carried & LAST_COLUMN;
  return (marks << 1) - (marks >> 8);
}

/** The cells that are alone in their row. No row may be empty. */
export function aloneInRow(cells: number): number {
  return cells & ~rowsWith(cells & (cells - FIRST_COLUMN));
}

/** The first of `cells` in each row. */
export function firstInRow(cells: number): number {
  // An empty row is lent a cell, so that the subtraction does not borrow from the next.
  return cells & ~((cells | (FIRST_COLUMN & ~rowsWith(cells))) - FIRST_COLUMN);
}

/** Nine bits: the columns in which `cells` has a cell. */
export function columnsOf(cells: number): number {
  return (cells | (cells >> 9) | (cells >> 18)) & 0o777;
}

/** Nine bits, 3 * box + row: the triads in which `cells` has a cell. */
export function triadsOf(cells: number): number {
  const marks = (cells | (cells >> 1) | (cells >> 2)) & 0o111_111_111;
  return (marks | (marks >> 8) | (marks >> 16)) & 0o777;
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function tabulate(entry: (nineBits: number) => number): Int32Array {
  const table = new Int32Array(512);
  for (let index = 0; index < 512; index++) table[index] = entry(index);
  return table;
}

/**
 * By `triadsOf` a digit's places: the cells that it can keep. The digit takes one triad in each row and
 * each box, which can be done in six ways. A triad stays if one of the ways that are left uses it.
 */
export function rowRule(): Int32Array {
  const ways = [0o700_070_007, 0o700_007_070, 0o070_700_007, 0o070_007_700, 0o007_700_070, 0o007_070_700];
  return tabulate((triads) => ways.reduce((kept, way) => (triadsOf(way) & ~triads ? kept : kept | way), 0));
}

/** Applies `keep` to the three columns of each box, and gives the cells of the columns kept. */
function byBox(keep: (columns: number) => number): Int32Array {
  return tabulate(
    (all) => (keep(all & 7) | (keep((all >> 3) & 7) << 3) | (keep(all >> 6) << 6)) * FIRST_COLUMN,
  );
}

/** By a digit's columns in one band: its cells in the others. A box with one column left uses it up. */
export function pointingRule(): Int32Array {
  return byBox((columns) => (countBits(columns) === 1 ? 7 ^ columns : 7));
}

/** By the columns that no other band offers a digit: its cells in this band, which has to fill them. */
export function claimingRule(): Int32Array {
  return byBox((columns) => [7, columns][countBits(columns)] ?? 0);
}

/** For each cell of a band, the others in its row and its box. */
export function bandPeers(): Int32Array {
  return Int32Array.from({ length: 27 }, (_, cell) => {
    const box = 0o007_007_007 << ((cell % 9) - (cell % 3));
    return (rowsWith(1 << cell) | box) ^ (1 << cell);
  });
}
