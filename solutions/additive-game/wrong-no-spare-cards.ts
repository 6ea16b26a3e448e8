// expect: sample=AC small=WA large=WA
// The sides together count each corner twice, so the corners add up to S × total minus the sum of the deck.
// That is a fine shortcut to "no layout", but only when every card of the deck is used.

import { readCases } from '../../problems/_kit/input.ts';
import { formatAnswers } from '../../problems/_kit/output.ts';
import { readGame } from '../../problems/additive-game/format.ts';
import { solutions } from '../../problems/additive-game/solver.ts';

const sum = (cards: number[]) => cards.reduce((all, card) => all + card, 0);

const answers = readCases(readGame).map(({ total, sides, dim, deck }) => {
  const smallestCorners = deck.toSorted((a, b) => a - b).slice(0, sides);
  const layouts = sides * total - sum(deck) < sum(smallestCorners) ? [] : solutions(total, sides, dim, deck);
  return [layouts.length, ...layouts.map((layout) => layout.join(' '))].join('\n');
});
console.log(formatAnswers(answers));
