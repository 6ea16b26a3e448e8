// generator SEED SIZE: games with decks of up to SIZE cards, most of them built around a layout.

import { requireSize } from '../_kit/arguments.ts';
import { formatInput } from '../_kit/output.ts';
import { generatorArguments } from '../_kit/random.ts';
import type { Game } from './format.ts';
import { excess, LIMITS } from './limits.ts';

const { random, size } = generatorArguments(LIMITS.smallDeck);
requireSize(size, 6, LIMITS.deck);

/** Deals the corners and all inner cards but one a side at random. That one makes up the total. */
function plantedGame(sides: number, dim: number, count: number, highest: number): Game {
  const deal = (length: number) => Array.from({ length }, () => random.between(1, highest));
  const total = Math.round((dim * highest) / 2) + random.between(0, dim);
  const corners = deal(sides);
  const deck = new Set(corners);
  for (const [side, corner] of corners.entries()) {
    for (let attempt = 0; attempt < 50; attempt++) {
      const inner = deal(dim - 3);
      inner.push(inner.reduce((rest, card) => rest - card, total - corner - (corners.at(side - 1) ?? 0)));
      if (new Set(inner.filter((card) => card > 0 && !deck.has(card))).size < dim - 2) continue;
      for (const card of inner) deck.add(card);
      break;
    }
  }
  // The spare cards, and stand-ins for any side that did not work out.
  while (deck.size < count) deck.add(random.between(1, highest));
  return { total, sides, dim, deck: random.shuffled([...deck]) };
}

function choices(count: number, chosen: number): number {
  return chosen === 0 ? 1 : (choices(count - 1, chosen - 1) * count) / chosen;
}

function randomGame(): Game {
  const count = random.between(Math.max(6, Math.ceil(size * 0.7)), size);
  const dim = random.between(3, Math.min(LIMITS.dim, Math.floor(count / 3) + 1));
  const mostSides = Math.min(8, Math.floor(count / (dim - 1)));
  const sides = Math.max(random.between(3, mostSides), random.between(3, mostSides));
  // The wider the cards are spread, the fewer sums come out right by chance.
  for (let highest = Math.max(count + 1, Math.ceil(choices(count, dim) / 80)); ; highest *= 2) {
    const game = plantedGame(sides, dim, count, highest);
    if (excess(game) === undefined) return game;
  }
}

const games = Array.from({ length: Math.min(16, size + 4) }, randomGame);
console.log(
  formatInput(
    games.map(({ total, sides, dim, deck }) => `${total} ${sides} ${dim} ${deck.length}\n${deck.join(' ')}`),
  ),
);
