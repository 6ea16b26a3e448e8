import { listed, only } from '../heights.ts';
import { narrowLine } from '../line.ts';
import { type Grid, notesOn } from '../puzzle.ts';
import { RULES } from './rules.ts';
import type { Deduction, Sheet } from './sheet.ts';

export const GUESS = 'Guess';

/**
 * Works on the sheet until it is full, contradicts itself or no rule applies, and yields each step just
 * after making it. Given the puzzle's only solution, it gets past a dead point with a guess.
 */
export function* deduce(sheet: Sheet, solution?: Grid): Generator<Deduction> {
  while (contradiction(sheet) === undefined) {
    const deduction = easiestDeduction(sheet) ?? (solution && guess(sheet, solution));
    if (deduction === undefined) return;
    sheet.apply(deduction);
    yield deduction;
  }
}

export function contradiction(sheet: Sheet): string | undefined {
  const empty = sheet.notes.indexOf(0);
  if (empty !== -1) return `${sheet.nameOf(empty)} has no height left`;
  const stuck = sheet.lines.find((line) => narrowLine(notesOn(line, sheet.notes), 0, 0).includes(0));
  return stuck && `${stuck.name} can no longer hold every height`;
}

function easiestDeduction(sheet: Sheet): Deduction | undefined {
  for (const rule of RULES) {
    const [deduction] = rule(sheet);
    if (deduction) return deduction;
  }
  return undefined;
}

function guess(sheet: Sheet, solution: Grid): Deduction | undefined {
  const [choice] = solution
    .flat()
    .map((height, square) => ({ square, height, wrong: listed(sheet.heightsOf(square) & ~only(height)) }))
    .filter(({ wrong }) => wrong.length > 0)
    .sort((a, b) => a.wrong.length - b.wrong.length || b.height - a.height);
  if (choice === undefined) return undefined;
  const { square, height, wrong } = choice;
  const because = `no rule applies. Trying ${wrong.join(' or ')} in ${sheet.nameOf(square)} ends in a contradiction`;
  return { rule: GUESS, because, place: { square, height } };
}
