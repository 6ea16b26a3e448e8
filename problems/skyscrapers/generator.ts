// generator SEED SIZE: puzzles of up to SIZE×SIZE squares, with one solution, with several and with none.

import { requireSize } from '../_kit/arguments.ts';
import { formatInput } from '../_kit/output.ts';
import { generatorArguments } from '../_kit/random.ts';
import { MIN_SIZE } from './format.ts';
import { MAX_SIZE } from './heights.ts';
import type { Clues } from './puzzle.ts';
import { cluesOf, determinedGrid, randomGrid, thinned } from './random-puzzle.ts';

const { random, size: largest } = generatorArguments(6);
requireSize(largest, MIN_SIZE, MAX_SIZE);

function puzzlesOf(size: number): Clues[] {
  const full = cluesOf(determinedGrid(random, size, 6 * size));
  const sparse = thinned(random, full);
  // One clue that is off by one mostly leaves no solution, and nothing on the surface shows it.
  const [index, clue] = random.pick([...sparse.entries()].filter(([, count]) => count > 0));
  const spoiled = sparse.with(index, clue === size ? clue - 1 : clue + 1);
  const share = random.fraction();
  const loose = cluesOf(randomGrid(random, size)).map((count) => (random.fraction() < share ? count : 0));
  return [sparse, spoiled, random.pick([full, loose, loose])];
}

// Fewer puzzles at the small sizes, where stress tests run the generator many times.
const sizes = [0, 0, 1, 0, 2, 1, 0, 2, 0, 1]
  .slice(0, Math.max(2, 2 * (largest - MIN_SIZE)))
  .map((less) => largest - less);
console.log(formatInput(random.shuffled(sizes.flatMap(puzzlesOf)).map((clues) => clues.join(' '))));
