export { solvePuzzle } from '../skyscrapers/solver.ts';
