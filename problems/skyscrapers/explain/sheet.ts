import { type Heights, listed, only } from '../heights.ts';
import { blankNotes, type Clues, inRows, type Line, linesOf, type Notes } from '../puzzle.ts';

/** One thing that a person notices, and what follows from it. */
export type Deduction = { rule: string; because: string } & (
  | { place: { square: number; height: number } }
  | { ruleOut: Map<number, Heights> }
);

/** A line as it looks from one of its ends: `front` is the clue at that end. */
export interface View extends Line {
  /** Such as "row 3". */
  name: string;
  /** Such as "the left". */
  from: string;
}

/** A person's sheet of paper: the heights written in so far, and the notes in the other squares. */
export class Sheet {
  readonly size: number;
  readonly notes: Notes;
  /** The height written in each square that has one. */
  readonly placed = new Map<number, number>();
  /** The rows from the left, then the columns from the top. */
  readonly lines: View[];
  /** Each line from each end that has a clue. */
  readonly cluedViews: View[];

  constructor(clues: Clues) {
    const size = clues.length / 4;
    this.size = size;
    this.notes = blankNotes(size);
    this.lines = linesOf(clues).map((line, index) =>
      index < size
        ? { ...line, name: `row ${index + 1}`, from: 'the left' }
        : { ...line, name: `column ${index - size + 1}`, from: 'the top' },
    );
    this.cluedViews = this.lines
      .flatMap((line, index) => [line, opposite(line, index < size ? 'the right' : 'the bottom')])
      .filter((view) => view.front !== 0);
  }

  heightsOf(square: number): Heights {
    return this.notes[square] ?? 0;
  }

  nameOf(square: number): string {
    return `r${Math.floor(square / this.size) + 1}c${(square % this.size) + 1}`;
  }

  apply(deduction: Deduction): void {
    if ('place' in deduction) {
      const { square, height } = deduction.place;
      this.placed.set(square, height);
      this.notes[square] = this.heightsOf(square) & only(height);
    } else {
      for (const [square, heights] of deduction.ruleOut)
        this.notes[square] = this.heightsOf(square) & ~heights;
    }
  }

  /** The grid inside its clues: `[5]` is a placed height, `134` the heights that a square may still have. */
  draw(): string[] {
    const squares = this.notes.map((heights, square) =>
      this.placed.has(square) ? `[${this.placed.get(square)}]` : listed(heights).join(''),
    );
    const width = Math.max(...squares.map((text) => text.length));
    const across = (texts: string[]) =>
      texts.map((text) => text.padStart((width + text.length) / 2).padEnd(width)).join(' ');
    const clue = (count = 0) => (count === 0 ? ' ' : String(count));
    const columns = this.lines.slice(this.size);
    const border = `  +${'-'.repeat(this.size * (width + 1) + 1)}+`;
    return [
      `    ${across(columns.map(({ front }) => clue(front)))}`,
      border,
      ...inRows(squares).map(
        (row, index) =>
          `${clue(this.lines[index]?.front)} | ${across(row)} | ${clue(this.lines[index]?.back)}`,
      ),
      border,
      `    ${across(columns.map(({ back }) => clue(back)))}`,
    ].map((text) => text.trimEnd());
  }
}

function opposite({ name, squares, front, back }: View, from: string): View {
  return { name, from, squares: squares.toReversed(), front: back, back: front };
}

export function shows({ name, front, from }: View): string {
  return `${name} shows ${front} from ${from}`;
}

/** The deduction that each of the squares keeps only some heights, unless that rules nothing out. */
export function* keeping(
  sheet: Sheet,
  rule: string,
  because: string,
  squares: number[],
  keptAt: (place: number) => Heights,
): Iterable<Deduction> {
  const losses = squares.map((square, place) => [square, sheet.heightsOf(square) & ~keptAt(place)] as const);
  const ruleOut = new Map(losses.filter(([, lost]) => lost !== 0));
  if (ruleOut.size > 0) yield { rule, because, ruleOut };
}
