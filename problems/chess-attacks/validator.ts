import { isSmallSet } from '../_kit/arguments.ts';
import { demand, readCases } from '../_kit/input.ts';
import { readPosition } from './format.ts';
import { attacks } from './solver.ts';

const MOST_SQUARES = 100_000;

let squares = 0;
readCases((lines) => {
  const position = readPosition(lines);
  demand(!isSmallSet() || position.size === 8, `N must be 8 in this set, not ${position.size}`);
  squares += attacks(position).length;
  demand(squares <= MOST_SQUARES, `the cases so far attack more than ${MOST_SQUARES} squares`);
}, 5000);
