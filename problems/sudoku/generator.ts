// generator SEED SIZE [hard]: SIZE puzzles, of which about one in ten is impossible and one in ten ambiguous.

import { hasOption, requireSize } from '../_kit/arguments.ts';
import { formatInput } from '../_kit/output.ts';
import { generatorArguments } from '../_kit/random.ts';
import { type Grid, gridLine } from './grid.ts';
import { dig, disguise, fullGrid, makeAmbiguous, makeImpossible, sparsePuzzle } from './puzzles.ts';

const { random, size, more } = generatorArguments(100);
requireSize(size, 1, 3000);

// Sparse puzzles are slow to make, so each serves many times, in disguise.
const sparse = hasOption('hard', more)
  ? Array.from({ length: 60 }, () => sparsePuzzle(random, 60))
  : undefined;

function puzzle(): Grid {
  const grid = sparse
    ? disguise(random, random.pick(sparse))
    : dig(random, fullGrid(random), random.between(31, 45));
  const kind = random.between(1, 10);
  if (kind === 1) return makeImpossible(random, grid);
  return kind === 2 ? makeAmbiguous(random, grid) : grid;
}

const lines = Array.from({ length: size }, () => gridLine(puzzle()).replaceAll('.', random.pick(['.', '0'])));
console.log(formatInput(lines));
