// generator SEED SIZE [tight]: up to SIZE coins, with N weighings, or with `tight` no more than are needed.

import { hasOption, requireSize } from '../_kit/arguments.ts';
import { formatInput } from '../_kit/output.ts';
import { generatorArguments } from '../_kit/random.ts';
import { MAX_CASES, MAX_COINS } from './format.ts';

const { random, size, more } = generatorArguments(12);
requireSize(size, 1, MAX_COINS);
const isTight = hasOption('tight', more);

function fewestWeighings(coins: number): number {
  let weighings = 0;
  while (3 ** weighings < coins) weighings++;
  return weighings;
}

const cases = Array.from({ length: MAX_CASES }, () => {
  // A power of three leaves no weighing to spare.
  const power = 3 ** random.between(0, fewestWeighings(size + 1) - 1);
  const coins = random.pick([size, power, random.between(1, size)]);
  const heavy = random.pick([1, coins, random.between(1, coins), random.between(1, coins)]);
  return `${coins} ${isTight ? fewestWeighings(coins) : coins} ${heavy}`;
});
console.log(formatInput(cases));
