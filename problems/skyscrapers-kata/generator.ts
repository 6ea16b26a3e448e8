// generator SEED SIZE [sparse]: SIZE puzzles of 6×6 squares, each with one solution.
// They have all 24 clues, or with `sparse` none that they could do without.

import { hasOption, requireSize } from '../_kit/arguments.ts';
import { formatInput } from '../_kit/output.ts';
import { generatorArguments } from '../_kit/random.ts';
import { cluesOf, determinedGrid, thinned } from '../skyscrapers/random-puzzle.ts';

const { random, size: count, more } = generatorArguments(20);
requireSize(count, 1, 20);
const sparse = hasOption('sparse', more);

const puzzles = Array.from({ length: count }, () => cluesOf(determinedGrid(random, 6, 80)));
console.log(formatInput(puzzles.map((clues) => JSON.stringify([sparse ? thinned(random, clues) : clues]))));
