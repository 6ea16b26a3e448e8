import type { Game } from './format.ts';
import { layouts, sumTo } from './solver.ts';

export const LIMITS = { smallDeck: 12, deck: 32, dim: 6, card: 1_000_000, ways: 80, layouts: 200 };

/** What makes a game too much work or too much output for a test set, if anything does. */
export function excess({ total, sides, dim, deck }: Game): string | undefined {
  if (dim > LIMITS.dim) return `D is over ${LIMITS.dim}`;
  if (Math.max(...deck) > LIMITS.card) return `a card is over ${LIMITS.card}`;
  const ways = sumTo(total, dim, deck);
  if (ways.length > LIMITS.ways) return `one side can be filled in more than ${LIMITS.ways} ways`;
  let count = 0;
  for (const _ of layouts(ways, sides)) {
    if (++count > LIMITS.layouts) return `there are more than ${LIMITS.layouts} layouts`;
  }
  return undefined;
}
