// expect: sample=AC small=AC large=TLE
// Fills the cells in reading order, which is hopeless when the first rows are nearly empty.

import { readCases } from '../../problems/_kit/input.ts';
import { formatAnswers } from '../../problems/_kit/output.ts';
import { answerByBacktracking } from '../../problems/sudoku/backtracking.ts';

console.log(formatAnswers(readCases((lines) => lines.line()).map(answerByBacktracking)));
