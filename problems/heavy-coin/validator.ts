import { isSmallSet } from '../_kit/arguments.ts';
import { demand, readCases } from '../_kit/input.ts';
import { MAX_CASES, readSecret } from './format.ts';

readCases((lines) => {
  const { coins, weighings } = readSecret(lines);
  demand(coins <= 3 ** weighings, `${weighings} weighings cannot tell ${coins} coins apart`);
  demand(!isSmallSet() || (coins <= 30 && weighings === coins), 'this set needs N ≤ 30 and W = N');
}, MAX_CASES);
