import { countBits, lowestBit } from './band.ts';
import { UNITS } from './grid.ts';

/** Each row, column and box as its cells in the three bands. */
const UNIT_MASKS = UNITS.map(({ cells }) =>
  [0, 1, 2].map((band) =>
    cells.reduce((mask, cell) => (Math.floor(cell / 27) === band ? mask | (1 << (cell % 27)) : mask), 0),
  ),
);

/**
 * A guess, as 32 * word + cell, for the digit with the fewest places in any row, column or box. `places` has
 * a word for each digit and band. This serves sparse grids, where no cell is down to two candidates: guessing
 * in just any cell there takes seconds to run into a contradiction that lies elsewhere.
 */
export function guessInScarcestUnit(places: Int32Array): number {
  let fewest = 10;
  let guess = 0;
  for (let first = 0; first < 27 && fewest > 2; first += 3) {
    for (const masks of UNIT_MASKS) {
      let count = 0;
      let place = 0;
      for (let band = 0; band < 3; band++) {
        const cells = (places[first + band] ?? 0) & (masks[band] ?? 0);
        count += countBits(cells);
        if (cells !== 0) place = ((first + band) << 5) | lowestBit(cells);
      }
      if (count > 1 && count < fewest) [fewest, guess] = [count, place];
    }
  }
  return guess;
}
