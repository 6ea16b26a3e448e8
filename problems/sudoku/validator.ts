import { isSmallSet } from '../_kit/arguments.ts';
import { demand, readCases } from '../_kit/input.ts';
import { parseGrid } from './grid.ts';

const limits = isSmallSet() ? { cases: 100, givens: 30 } : { cases: 3000, givens: 0 };

readCases((lines) => {
  const givens = parseGrid(lines.line()).filter((digit) => digit !== 0).length;
  demand(givens >= limits.givens, `this set needs at least ${limits.givens} givens, not ${givens}`);
}, limits.cases);
