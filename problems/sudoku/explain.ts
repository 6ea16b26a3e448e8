// judge exec problems/sudoku/explain.ts -- PUZZLE: solves one puzzle as a person would, step by step.

import { InputError } from '../_kit/input.ts';
import { describeStep } from './human/steps.ts';
import { Sudoku } from './sudoku.ts';

function explain(sudoku: Sudoku): string {
  const givens = `${sudoku}\n${sudoku.unknowns} unknowns\n`;
  const human = sudoku.solveLikeHuman();
  if (!human)
    return `${givens}This puzzle has ${sudoku.solve() === 'impossible' ? 'no solution' : 'several solutions'}.`;
  const { rounds, finished } = sudoku.elimination();
  return [
    givens,
    ...human.steps.map((step, index) => `${String(index + 1).padStart(3)}. ${describeStep(step)}`),
    `\n${sudoku}`,
    `Rounds of elimination: ${rounds}${finished ? '' : ', then stuck'}`,
    `Hardest technique: ${human.hardest ?? 'none'}`,
    `Estimated time for a person: ${Math.round(human.estimatedSeconds)} seconds`,
  ].join('\n');
}

// Spaces and ruling are dropped, so that a grid can be pasted as it is printed.
const puzzle = process.argv
  .slice(2)
  .join('')
  .replace(/[\s|+-]/g, '');
try {
  console.log(explain(new Sudoku(puzzle)));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(`${error.message}\nusage: judge exec problems/sudoku/explain.ts -- PUZZLE`);
  process.exitCode = 2;
}
