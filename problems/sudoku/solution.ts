import { readCases } from '../_kit/input.ts';
import { formatAnswers } from '../_kit/output.ts';
import { answer } from './answer.ts';
import { parseGrid } from './grid.ts';

console.log(formatAnswers(readCases((lines) => parseGrid(lines.line())).map(answer)));
