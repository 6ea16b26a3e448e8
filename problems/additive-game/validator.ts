import { isSmallSet } from '../_kit/arguments.ts';
import { demand, readCases } from '../_kit/input.ts';
import { readGame } from './format.ts';
import { excess, LIMITS } from './limits.ts';

const mostCards = isSmallSet() ? LIMITS.smallDeck : LIMITS.deck;

readCases((lines) => {
  const game = readGame(lines);
  demand(game.deck.length <= mostCards, `K is over ${mostCards}`);
  const cause = excess(game);
  demand(cause === undefined, cause ?? '');
}, 50);
