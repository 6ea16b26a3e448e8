import { formatAnswer } from '../format.ts';
import { listed } from '../heights.ts';
import type { Clues, Grid } from '../puzzle.ts';
import { solutions } from '../solver.ts';
import { contradiction, deduce, GUESS } from './deduce.ts';
import { type Deduction, Sheet } from './sheet.ts';

const LEGEND =
  'r2c5 is row 2, column 5. In the grid, [4] is a placed height and 136 the heights a square may have.';

/** The way through a puzzle as a person would take it, with the grid after every N heights placed. */
export function explain(clues: Clues): string {
  const [first, second] = solutions(clues);
  const sheet = new Sheet(clues);
  const picture = () =>
    `\n${sheet
      .draw()
      .join('\n')
      .replace(/^\n|\n$/g, '')}\n`;
  const text = ['', LEGEND, picture()];
  const guesses: number[] = [];
  let steps = 0;
  for (const deduction of deduce(sheet, second ? undefined : first)) {
    steps++;
    text.push(`${String(steps).padStart(3)}. ${deduction.rule}: ${deduction.because}.`);
    text.push(`     ${consequence(deduction, sheet)}.`);
    if (deduction.rule === GUESS) guesses.push(steps);
    if ('place' in deduction && sheet.placed.size % sheet.size === 0) text.push(picture());
  }
  if (first && !second) {
    text.push(`Solved in ${steps} steps, ${describeGuesses(guesses)}.`);
  } else {
    text.push(picture(), first && second ? ambiguous(first, second) : impossible(sheet));
  }
  return `${text.join('\n')}\n`;
}

function consequence(deduction: Deduction, sheet: Sheet): string {
  if ('place' in deduction)
    return `Place ${deduction.place.height} in ${sheet.nameOf(deduction.place.square)}`;
  const squaresByLoss = new Map<string, string[]>();
  for (const [square, heights] of deduction.ruleOut) {
    const loss = listed(heights).join(', ');
    squaresByLoss.set(loss, [...(squaresByLoss.get(loss) ?? []), sheet.nameOf(square)]);
  }
  return `Rule out ${[...squaresByLoss].map(([loss, squares]) => `${loss} in ${squares.join(' ')}`).join('; ')}`;
}

function describeGuesses(steps: number[]): string {
  if (steps.length === 0) return 'with no guess';
  return steps.length === 1
    ? `with a guess at step ${steps[0]}`
    : `with guesses at steps ${steps.join(', ')}`;
}

function ambiguous(first: Grid, second: Grid): string {
  return `AMBIGUOUS: no rule applies, and both of these fit the clues.\n${formatAnswer(first)}\n${formatAnswer(second)}`;
}

function impossible(sheet: Sheet): string {
  return `IMPOSSIBLE: ${contradiction(sheet) ?? 'no rule applies, and every guess from here ends in a contradiction'}.`;
}
