import { demand, integer, type Lines } from '../_kit/input.ts';

export const MAX_CASES = 100;
export const MAX_COINS = 1_000_000;

/** What the judge knows of a case. */
export interface Secret {
  coins: number;
  weighings: number;
  heavy: number;
}

export function readSecret(lines: Lines): Secret {
  const words = lines.words();
  demand(words.length === 3, 'a case must be N W C');
  const coins = integer(words[0], 'N', 1, MAX_COINS);
  return {
    coins,
    weighings: integer(words[1], 'W', 0, MAX_COINS),
    heavy: integer(words[2], 'C', 1, coins),
  };
}
