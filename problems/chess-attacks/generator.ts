// generator SEED SIZE [exact]: pieces on boards of up to SIZE×SIZE squares, or with `exact` of just that size.

import { hasOption, requireSize } from '../_kit/arguments.ts';
import { formatInput } from '../_kit/output.ts';
import { generatorArguments } from '../_kit/random.ts';
import { MAX_SIZE } from './format.ts';
import { PIECES } from './solver.ts';

const { random, size: largest, more } = generatorArguments(8);
requireSize(largest, 1, MAX_SIZE);
const exact = hasOption('exact', more);

/** A third of the coordinates are at an edge or next to one, where moves get cut off. */
function coordinate(size: number): number {
  if (random.between(1, 3) > 1) return random.between(1, size);
  const fromEdge = random.between(1, Math.min(2, size));
  return random.pick([fromEdge, size + 1 - fromEdge]);
}

function boardSize(): number {
  if (exact || random.between(1, 10) > 1) return largest;
  return Math.floor((largest + 1) ** random.fraction());
}

// Knights and kings give the most board for the least output, which is what defeats a scan of the board.
const evenlyMixed = Math.min(100, Math.ceil(25_000 / largest));
const cases = Array.from({ length: Math.max(evenlyMixed, 5 * largest) }, (_, index) => {
  const piece = index < evenlyMixed ? PIECES[index % PIECES.length] : random.pick(['knight', 'king']);
  const size = boardSize();
  return `${size} ${piece} ${coordinate(size)} ${coordinate(size)}`;
});
console.log(formatInput(random.shuffled(cases)));
