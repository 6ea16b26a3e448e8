import { type Grid, gridLine } from './grid.ts';
import { countSolutions } from './solver.ts';

const solution = new Uint8Array(81);

/** What follows `Case #n: `. */
export function answer(givens: Grid): string {
  const count = countSolutions(givens, solution);
  if (count === 1) return gridLine(solution);
  return count === 0 ? 'IMPOSSIBLE' : 'AMBIGUOUS';
}
