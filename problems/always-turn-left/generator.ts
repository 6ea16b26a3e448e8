// generator SEED SIZE [--answers]: mazes whose walks have at most SIZE letters.
// With --answers it prints the mazes themselves, which is where the expected answers come from.

import { hasOption, requireSize } from '../_kit/arguments.ts';
import { formatAnswers, formatInput } from '../_kit/output.ts';
import { generatorArguments } from '../_kit/random.ts';
import { formatMaze, LONGEST_WALK } from './format.ts';
import { randomMaze } from './random-maze.ts';

const { random, size, more } = generatorArguments(100);
requireSize(size, 2, LONGEST_WALK);
const wantsAnswers = hasOption('--answers', more);

// A room adds about 3.5 letters to the two walks together.
const mostRooms = Math.ceil(size * 0.55);
const cases = Array.from({ length: Math.min(100, size) }, (_, index) => {
  const rooms = index % 6 === 5 ? mostRooms : Math.floor(mostRooms ** random.fraction());
  return randomMaze(random, rooms, size);
});

console.log(
  wantsAnswers
    ? formatAnswers(cases.map(({ maze }) => formatMaze(maze)))
    : formatInput(cases.map(({ there, back }) => `${there} ${back}`)),
);
