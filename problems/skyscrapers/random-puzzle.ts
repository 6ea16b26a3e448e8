import type { Random } from '../_kit/random.ts';
import type { Clues, Grid } from './puzzle.ts';
import { solve } from './solver.ts';

export function cluesOf(grid: Grid): Clues {
  const columns = transposed(grid);
  const fromBehind = (line: number[]) => seen(line.toReversed());
  return [
    ...columns.map(seen),
    ...grid.map(fromBehind),
    ...columns.map(fromBehind).reverse(),
    ...grid.map(seen).reverse(),
  ];
}

function seen(line: number[]): number {
  return line.filter((height, place) => height > Math.max(...line.slice(0, place))).length;
}

export function randomGrid(random: Random, size: number): Grid {
  let grid = staircase(size);
  for (let step = 0; step < size ** 3; step++) grid = neighbour(random, grid);
  return grid;
}

/**
 * A grid that its clues determine. Among random 9×9 grids hardly any is, so this starts from one that is
 * and wanders off, taking only the steps that keep it so.
 */
export function determinedGrid(random: Random, size: number, attempts: number): Grid {
  let grid = staircase(size);
  for (let attempt = 0; attempt < attempts; attempt++) {
    const next = neighbour(random, grid);
    if (solve(cluesOf(next)) !== 'AMBIGUOUS') grid = next;
  }
  return grid;
}

/** Removes clues for as long as the puzzle does not turn ambiguous. */
export function thinned(random: Random, clues: Clues): Clues {
  return random.shuffled([...clues.keys()]).reduce((kept, index) => {
    const fewer = kept.with(index, 0);
    return solve(fewer) === 'AMBIGUOUS' ? kept : fewer;
  }, clues);
}

function staircase(size: number): Grid {
  return Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, col) => ((row + col) % size) + 1),
  );
}

function transposed(grid: Grid): Grid {
  return grid.map((_, col) => grid.map((row) => row[col] ?? 0));
}

/** Another Latin square: two rows or two columns trade heights along one cycle, or two heights trade places. */
function neighbour(random: Random, grid: Grid): Grid {
  if (random.fraction() < 0.25) {
    const low = random.between(1, grid.length - 1);
    return grid.map((row) =>
      row.map((height) => (height === low ? low + 1 : height === low + 1 ? low : height)),
    );
  }
  const rows = random.fraction() < 0.5 ? transposed(grid) : grid.map((row) => [...row]);
  const [upper = [], lower = []] = random.shuffled(rows);
  const cycle = new Set([random.between(0, grid.length - 1)]);
  for (const col of cycle) cycle.add(upper.indexOf(lower[col] ?? 0));
  for (const col of cycle) [upper[col], lower[col]] = [lower[col] ?? 0, upper[col] ?? 0];
  return rows;
}
