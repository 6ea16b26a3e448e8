// Counts a puzzle's solutions up to two, by propagation and search on bitboards.
//
// The places left for a digit are three integers, one per band (see band.ts). A few table look-ups on them
// find all of that digit's hidden singles and locked candidates at once; adding the nine digits up bit by bit
// finds the naked singles. When both run dry, the search guesses in a cell of two candidates.
// Exponential at worst, and microseconds in practice.

import * as bands from './band.ts';
import type { Grid } from './grid.ts';
import { guessInScarcestUnit } from './scarcest-unit.ts';

// V8 compiles a module's own constants into the code, but looks an import up at each use.
const { WHOLE_BAND, aloneInRow, columnsOf, countBits, firstInRow, lowestBit, rowsWith, triadsOf } = bands;
const ROW_RULE = bands.rowRule();
const POINTING = bands.pointingRule();
const CLAIMING = bands.claimingRule();
const PEERS = bands.bandPeers();

// A position is a frame of the stack. It starts with each digit's places, at 3 * digit + band (digits count
// from 0 here). Then come the cells that each has filled, in the same order, and each band's open cells.
const FILLED = 27;
const OPEN = 54;
const FRAME = 57;
const stack = new Int32Array(FRAME * 82);
const at = (index: number): number => stack[index] as number;

/** Left by `nakedSingles` for `guessInPair`: each band's cells with exactly two candidates. */
const pairs = new Int32Array(3);
const EVERY_DIGIT = 0o777;
const CONTRADICTION = -1;

/** The number of solutions, where 2 stands for two and more. */
type Count = 0 | 1 | 2;

/** Also writes a solution into `solution`, if there is one. */
export function countSolutions(givens: Grid, solution: Grid = new Uint8Array(81)): Count {
  load(givens);
  return search(0, EVERY_DIGIT, 0, solution);
}

function load(givens: Grid): void {
  for (let index = FILLED; index < FRAME; index++) stack[index] = 0;
  for (let band = 0; band < 3; band++) {
    let given = 0;
    for (let cell = 0; cell < 27; cell++) given |= (-(givens[27 * band + cell] as number) >>> 31) << cell;
    for (let left = given; left !== 0; left &= left - 1) {
      const word = FILLED + 3 * ((givens[27 * band + lowestBit(left)] as number) - 1) + band;
      stack[word] = at(word) | (left & -left);
    }
    const open = WHOLE_BAND ^ given;
    stack[OPEN + band] = open;
    for (let word = band; word < 27; word += 3) {
      stack[word] = at(FILLED + word) | (open & ~rowsWith(at(FILLED + word)));
    }
  }
}

/** Adds the solutions of the position at `frame` to `found`. `changed` has a bit for each digit to look at. */
function search(frame: number, changed: number, found: Count, solution: Grid): Count {
  for (;;) {
    while (changed !== 0) {
      changed = hiddenSingles(frame, changed) ? nakedSingles(frame) : CONTRADICTION;
      if (changed === CONTRADICTION) return found;
    }
    if ((at(frame + OPEN) | at(frame + OPEN + 1) | at(frame + OPEN + 2)) === 0) {
      if (found > 0) return 2;
      save(frame, solution);
      return 1;
    }

    // Either the digit goes in that cell, which a copy of the position explores, or it does not.
    const guess = guessInPair(frame) ?? guessInScarcestUnit(stack.subarray(frame, frame + 27));
    const word = frame + (guess >> 5);
    const cell = guess & 31;
    changed = 1 << Math.floor((guess >> 5) / 3);
    stack.copyWithin(frame + FRAME, frame, frame + FRAME);
    stack[word + FRAME] = at(word) & ~(PEERS[cell] as number);
    found = search(frame + FRAME, changed, found, solution);
    if (found === 2) return found;
    stack[word] = at(word) ^ (1 << cell);
  }
}

/** Narrows each digit's places by rows, columns and boxes until none changes. False on a contradiction. */
function hiddenSingles(frame: number, changed: number): boolean {
  let openTop = at(frame + OPEN);
  let openMiddle = at(frame + OPEN + 1);
  let openBottom = at(frame + OPEN + 2);
  for (let digit = 0, quiet = 0; quiet < 9; digit = digit === 8 ? 0 : digit + 1, quiet++) {
    const word = frame + 3 * digit;
    let top = at(word) & (openTop | at(word + FILLED));
    let middle = at(word + 1) & (openMiddle | at(word + FILLED + 1));
    let bottom = at(word + 2) & (openBottom | at(word + FILLED + 2));
    const lost = (top ^ at(word)) | (middle ^ at(word + 1)) | (bottom ^ at(word + 2));
    if ((lost | (changed & (1 << digit))) === 0) continue;
    changed &= ~(1 << digit);

    for (let before = -1; before !== top + middle + bottom; ) {
      top &= ROW_RULE[triadsOf(top)] as number;
      middle &= ROW_RULE[triadsOf(middle)] as number;
      bottom &= ROW_RULE[triadsOf(bottom)] as number;
      before = top + middle + bottom;
      const topColumns = columnsOf(top);
      const middleColumns = columnsOf(middle);
      const bottomColumns = columnsOf(bottom);
      const besideTop = POINTING[topColumns] as number;
      const besideMiddle = POINTING[middleColumns] as number;
      const besideBottom = POINTING[bottomColumns] as number;
      top &= besideMiddle & besideBottom & (CLAIMING[(middleColumns | bottomColumns) ^ 0o777] as number);
      middle &= besideTop & besideBottom & (CLAIMING[(topColumns | bottomColumns) ^ 0o777] as number);
      bottom &= besideTop & besideMiddle & (CLAIMING[(topColumns | middleColumns) ^ 0o777] as number);
    }
    if (top === 0 || middle === 0 || bottom === 0) return false;

    stack[word] = top;
    stack[word + 1] = middle;
    stack[word + 2] = bottom;
    const filledTop = aloneInRow(top);
    const filledMiddle = aloneInRow(middle);
    const filledBottom = aloneInRow(bottom);
    stack[word + FILLED] = filledTop;
    stack[word + FILLED + 1] = filledMiddle;
    stack[word + FILLED + 2] = filledBottom;
    openTop &= ~filledTop;
    openMiddle &= ~filledMiddle;
    openBottom &= ~filledBottom;
    quiet = -1;
  }
  stack[frame + OPEN] = openTop;
  stack[frame + OPEN + 1] = openMiddle;
  stack[frame + OPEN + 2] = openBottom;
  return true;
}

/** Gives each open cell with one candidate to that digit. Returns the digits changed, or CONTRADICTION. */
function nakedSingles(frame: number): number {
  let changed = 0;
  for (let band = 0; band < 3; band++) {
    let once = 0;
    let twice = 0;
    let thrice = 0;
    for (let word = frame + band; word < frame + 27; word += 3) {
      thrice |= twice & at(word);
      twice |= once & at(word);
      once |= at(word);
    }
    if (once !== WHOLE_BAND) return CONTRADICTION;
    pairs[band] = twice & ~thrice;

    const singles = at(frame + OPEN + band) & ~twice;
    if (singles === 0) continue;
    for (let digit = 0; digit < 9; digit++) {
      const word = frame + 3 * digit + band;
      const own = at(word) & singles;
      // Of two singles in one row only the first stays, which leaves the other's cell with no candidate.
      stack[word] = (at(word) & ~rowsWith(own)) | firstInRow(own);
      changed |= (-own >>> 31) << digit;
    }
  }
  return changed;
}

/** A guess, as 32 * word + cell, in the cell of two candidates that has the most open peers. */
function guessInPair(frame: number): number | undefined {
  let best = -1;
  for (let band = 0; band < 3; band++) {
    const open = at(frame + OPEN + band);
    const next = at(frame + OPEN + ((band + 1) % 3));
    const last = at(frame + OPEN + ((band + 2) % 3));
    for (let left = pairs[band] as number; left !== 0; left &= left - 1) {
      const cell = lowestBit(left);
      const column = cell % 9;
      const inColumn = ((next >> column) & 0o001_001_001) | (((last >> column) & 0o001_001_001) << 1);
      const score = countBits(open & (PEERS[cell] as number)) + countBits(inColumn);
      best = Math.max(best, (score << 7) | (band << 5) | cell);
    }
  }
  if (best < 0) return undefined;
  const cell = best & 31;
  let word = (best >> 5) & 3;
  while ((at(frame + word) & (1 << cell)) === 0) word += 3;
  return (word << 5) | cell;
}

function save(frame: number, solution: Grid): void {
  for (let digit = 0; digit < 9; digit++) {
    for (let band = 0; band < 3; band++) {
      const cells = at(frame + 3 * digit + band);
      solution[27 * band + lowestBit(cells)] = digit + 1;
      solution[27 * band + lowestBit(cells & 0o000_777_000)] = digit + 1;
      solution[27 * band + lowestBit(cells & 0o777_000_000)] = digit + 1;
    }
  }
}
