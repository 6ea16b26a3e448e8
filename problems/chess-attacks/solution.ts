import { hasOption } from '../_kit/arguments.ts';
import { readCases } from '../_kit/input.ts';
import { formatAnswers } from '../_kit/output.ts';
import { drawBoard } from './draw.ts';
import { formatSquares, readPosition } from './format.ts';
import { attacks } from './solver.ts';

const drawing = hasOption('--draw');
const positions = readCases(readPosition);
console.log(
  formatAnswers(
    positions.map((position) => (drawing ? drawBoard(position) : formatSquares(attacks(position)))),
  ),
);
