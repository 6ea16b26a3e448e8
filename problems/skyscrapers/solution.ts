import { hasOption } from '../_kit/arguments.ts';
import { readCases } from '../_kit/input.ts';
import { formatAnswers } from '../_kit/output.ts';
import { explain } from './explain/explain.ts';
import { formatAnswer, readClues } from './format.ts';
import { solve } from './solver.ts';

const explaining = hasOption('--explain');
const puzzles = readCases(readClues);
console.log(
  formatAnswers(puzzles.map((clues) => (explaining ? explain(clues) : formatAnswer(solve(clues))))),
);
