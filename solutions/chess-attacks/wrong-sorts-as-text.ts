// expect: sample=AC small=AC large=WA
// Array.prototype.sort compares text by default. That is right up to 9, but puts column 10 before column 2.

import { readCases } from '../../problems/_kit/input.ts';
import { formatAnswers } from '../../problems/_kit/output.ts';
import { formatSquares, readPosition } from '../../problems/chess-attacks/format.ts';
import { attacks } from '../../problems/chess-attacks/solver.ts';

console.log(
  formatAnswers(readCases(readPosition).map((position) => formatSquares(attacks(position).sort()))),
);
