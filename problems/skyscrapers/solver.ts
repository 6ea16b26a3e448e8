// Narrow every row and column (line.ts) until nothing changes. If squares are still open, guess one height,
// and search both with it and without it. A search that takes long is started over, this time guessing first
// in the lines where it kept failing. Exponential at worst, but a 9×9 puzzle takes a few dozen guesses.

import { countOf, MAX_SIZE, only, tallest } from './heights.ts';
import { narrowLine } from './line.ts';
import {
  blankNotes,
  type Clues,
  type Grid,
  inRows,
  type Line,
  linesOf,
  type Notes,
  notesOn,
} from './puzzle.ts';

export type Answer = Grid | 'IMPOSSIBLE' | 'AMBIGUOUS';

interface SearchLine extends Line {
  /** How often the search has met a contradiction in this line. */
  failures: number;
}

/** The rows of a puzzle's one solution, proven to be the only one. */
export function solve(clues: Clues): Answer {
  const [first, second] = solutions(clues);
  if (first === undefined) return 'IMPOSSIBLE';
  return second === undefined ? first : 'AMBIGUOUS';
}

/** The form of the Codewars katas, whose puzzles all have a solution. */
export function solvePuzzle(clues: Clues): Grid {
  const [grid] = solutions(clues);
  if (grid === undefined) throw new RangeError('no grid fits these clues');
  return grid;
}

/** Every grid that fits the clues, each found only when it is asked for. */
export function* solutions(clues: Clues): Generator<Grid> {
  const size = clues.length / 4;
  if (!Number.isInteger(size) || size < 1 || size > MAX_SIZE) {
    throw new RangeError(`a puzzle has 4N clues with N from 1 to ${MAX_SIZE}, not ${clues.length}`);
  }
  const lines = linesOf(clues).map((line) => ({ ...line, failures: 0 }));
  const found = new Set<string>();
  for (let steps = 150; ; steps *= 1.5) {
    const budget = { steps };
    for (const grid of search(lines, blankNotes(size), new Set(lines), budget)) {
      if (found.has(grid.join())) continue;
      found.add(grid.join());
      yield grid;
    }
    if (budget.steps >= 0) return;
  }
}

function* search(
  lines: SearchLine[],
  notes: Notes,
  pending: Set<SearchLine>,
  budget: { steps: number },
): Generator<Grid> {
  if (--budget.steps < 0 || !propagate(lines, notes, pending)) return;
  const guess = chooseGuess(lines, notes);
  if (guess === undefined) {
    yield inRows(notes.map(tallest));
    return;
  }
  const { square, height } = guess;
  for (const heights of [only(height), (notes[square] ?? 0) ^ only(height)]) {
    yield* search(lines, notes.with(square, heights), new Set(linesThrough(square, lines)), budget);
  }
}

/** Narrows the pending lines, and those that they change in turn. False on a contradiction. */
function propagate(lines: SearchLine[], notes: Notes, pending: Set<SearchLine>): boolean {
  // A Set's iterator also visits what is added on the way, which makes it a queue without repeats.
  for (const line of pending) {
    const narrowed = narrowLine(notesOn(line, notes), line.front, line.back);
    if (narrowed[0] === 0) {
      line.failures++;
      return false;
    }
    line.squares.forEach((square, place) => {
      if (narrowed[place] === notes[square]) return;
      notes[square] = narrowed[place] ?? 0;
      for (const crossing of linesThrough(square, lines)) pending.add(crossing);
    });
    pending.delete(line);
  }
  return true;
}

function linesThrough(square: number, lines: SearchLine[]): SearchLine[] {
  const size = lines.length / 2;
  const row = lines[Math.floor(square / size)];
  const column = lines[size + (square % size)];
  return row && column ? [row, column] : [];
}

/**
 * A wrong guess should fail early. So prefer one with few alternatives, in its square or in a line; a tall
 * building, since those decide what the clues see; and a square whose lines have often failed.
 */
function chooseGuess(lines: SearchLine[], notes: Notes): { square: number; height: number } | undefined {
  let best: { square: number; height: number; merit: number } | undefined;
  const counts = notes.map(countOf);
  const trouble = notes.map((_, square) =>
    linesThrough(square, lines).reduce((sum, line) => sum + line.failures, 2),
  );
  for (const { squares } of lines) {
    for (let height = 1; height <= squares.length; height++) {
      const choices = squares.filter((square) => (notes[square] ?? 0) & only(height));
      if (choices.length === 1) continue;
      const tallness = 1.3 ** height;
      for (const square of choices) {
        const merit = (tallness * (trouble[square] ?? 0)) / Math.min(choices.length, counts[square] ?? 0);
        if (merit > (best?.merit ?? 0)) best = { square, height, merit };
      }
    }
  }
  return best;
}
