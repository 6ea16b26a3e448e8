import { demand, integer, type Lines } from '../_kit/input.ts';

export interface Game {
  total: number;
  sides: number;
  /** Cards on a side, its two corners included. */
  dim: number;
  deck: number[];
}

/** Small enough that sums of cards stay exact. */
const LARGEST_NUMBER = 1e12;
const MOST_CARDS = 1000;

export function readGame(lines: Lines): Game {
  const header = lines.words();
  demand(
    header.length === 4,
    `a case starts with the four numbers "total S D K", but this line has ${header.length}`,
  );
  const total = integer(header[0], 'the total', 1, LARGEST_NUMBER);
  const sides = integer(header[1], 'S', 3, MOST_CARDS);
  const dim = integer(header[2], 'D', 3, MOST_CARDS);
  const count = integer(header[3], 'K', 1, MOST_CARDS);
  demand(
    count >= sides * (dim - 1),
    `${sides} sides of ${dim} need ${sides * (dim - 1)} cards, but K is ${count}`,
  );
  const deck = lines.words().map((word) => integer(word, 'a card', 1, LARGEST_NUMBER));
  demand(deck.length === count, `K is ${count}, but the line of cards has ${deck.length}`);
  const repeated = deck.find((card, index) => deck.indexOf(card) !== index);
  demand(repeated === undefined, `the card ${repeated} is in the deck twice`);
  return { total, sides, dim, deck };
}
