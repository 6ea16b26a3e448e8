import { countOf, type Heights, isSingle, listed, only, tallest, upTo } from '../heights.ts';
import { bothCluesWithNotes, clueWithNotes } from './orders.ts';
import { type Deduction, keeping, type Sheet, shows } from './sheet.ts';

/** Yields whatever the rule can add to the sheet as it stands. */
type Rule = (sheet: Sheet) => Iterable<Deduction>;

function* placedHeight(sheet: Sheet): Iterable<Deduction> {
  for (const [square, height] of sheet.placed) {
    const neighbours = sheet.lines
      .flatMap(({ squares }) => (squares.includes(square) ? squares : []))
      .filter((other) => other !== square);
    const because = `the ${height} in ${sheet.nameOf(square)} is the only one in its row and column`;
    yield* keeping(sheet, 'Placed height', because, neighbours, () => ~only(height));
  }
}

function* facingClues(sheet: Sheet): Iterable<Deduction> {
  const { size } = sheet;
  for (const { name, squares, front, back } of sheet.lines) {
    const square = squares[front - 1];
    if (front + back !== size + 1 || square === undefined || sheet.placed.has(square)) continue;
    const because = `the ${front} and the ${back} of ${name} together see every building, so they meet at the tallest`;
    yield { rule: 'Facing clues', because, place: { square, height: size } };
  }
}

function* clueAlone(sheet: Sheet): Iterable<Deduction> {
  for (const view of sheet.cluedViews) {
    const [reason, keptAt] = meaningOf(view.front, sheet.size);
    yield* keeping(sheet, 'Clue', `${shows(view)}: ${reason}`, view.squares, keptAt);
  }
}

function meaningOf(clue: number, size: number): [reason: string, keptAt: (place: number) => Heights] {
  if (clue === 1) return ['the tallest stands first', (place) => (place === 0 ? only(size) : upTo(size))];
  if (clue === size) return ['the heights rise one by one', (place) => only(place + 1)];
  if (clue === 2) {
    const reason = `a ${size} in first place would show 1, and a ${size - 1} in second place 3`;
    return [reason, (place) => (place < 2 ? ~only(size - place) : upTo(size))];
  }
  return ['a tall building near the clue would hide too many', (place) => upTo(size - clue + 1 + place)];
}

function* lastHeight(sheet: Sheet): Iterable<Deduction> {
  for (const [square, heights] of sheet.notes.entries()) {
    if (!isSingle(heights) || sheet.placed.has(square)) continue;
    const because = `${sheet.nameOf(square)} has one height left`;
    yield { rule: 'Last height', because, place: { square, height: tallest(heights) } };
  }
}

function* lastSquare(sheet: Sheet): Iterable<Deduction> {
  for (let height = sheet.size; height >= 1; height--) {
    for (const { name, squares } of sheet.lines) {
      const [square, another] = squares.filter((candidate) => sheet.heightsOf(candidate) & only(height));
      if (square === undefined || another !== undefined || sheet.placed.has(square)) continue;
      yield {
        rule: 'Last square',
        because: `${name} has one square left for its ${height}`,
        place: { square, height },
      };
    }
  }
}

/** Naked pairs, triples and so on: k squares of a line that have only k heights between them. */
function* reservedHeights(sheet: Sheet): Iterable<Deduction> {
  for (const { name, squares } of sheet.lines) {
    const open = squares.filter((square) => !sheet.placed.has(square));
    for (let heights = 1; heights < upTo(sheet.size); heights++) {
      const owners = open.filter((square) => (sheet.heightsOf(square) & ~heights) === 0);
      if (owners.length < 2 || owners.length !== countOf(heights)) continue;
      const names = owners.map((square) => sheet.nameOf(square)).join(', ');
      const others = open.filter((square) => !owners.includes(square));
      const because = `in ${name}, ${names} share the heights ${listed(heights).join(', ')} between them`;
      yield* keeping(sheet, 'Reserved heights', because, others, () => ~heights);
    }
  }
}

/** Easiest first. */
export const RULES: Rule[] = [
  placedHeight,
  facingClues,
  clueAlone,
  lastHeight,
  lastSquare,
  clueWithNotes,
  reservedHeights,
  bothCluesWithNotes,
];
