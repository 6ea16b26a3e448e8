import { expect, test } from 'vitest';
import { committedSet } from '../_kit/testing.ts';
import { gridLine } from './grid.ts';
import { Sudoku } from './sudoku.ts';

const { input, answer } = committedSet('sudoku', 'sample');
const [, easy, hard, impossible, ambiguous] = input.split('\n');
const solution = answer.slice('Case #1: '.length).slice(0, 81);

test('solving sets the solution and the time, and keeps the givens', () => {
  const sudoku = new Sudoku(easy);
  expect(sudoku).toMatchObject({ unknowns: 41, solved: undefined, microseconds: undefined });
  expect(sudoku.solve()).toBe('unique');
  expect(gridLine(sudoku.solved)).toBe(solution);
  expect(gridLine(sudoku.givens)).toBe(easy.replaceAll('0', '.'));
  expect(sudoku.microseconds).toBeGreaterThan(0);
});

test('prints the givens, and the solution once it is known', () => {
  const sudoku = new Sudoku(easy);
  const lines = () => String(sudoku).split('\n');
  expect(lines().slice(0, 2)).toEqual(['+-------+-------+-------+', '| . . . | 3 . . | 8 7 . |']);
  sudoku.solve();
  expect(lines()).toHaveLength(13);
  expect(lines()[11]).toBe('| 5 8 4 | 9 6 3 | 2 1 7 |');
});

test('counts the rounds of elimination', () => {
  expect(new Sudoku(solution).elimination()).toEqual({ rounds: 0, finished: true });
  expect(new Sudoku('.'.repeat(9) + solution.slice(9)).elimination()).toEqual({ rounds: 1, finished: true });
  expect(new Sudoku('.'.repeat(81)).elimination()).toEqual({ rounds: 0, finished: false });
  expect(new Sudoku(hard).elimination().finished).toBe(false);
});

test.each([
  ['impossible', impossible],
  ['ambiguous', ambiguous],
])('an %s puzzle has no solution to show', (outcome, line) => {
  const sudoku = new Sudoku(line);
  expect([sudoku.solve(), sudoku.solved, sudoku.solveLikeHuman()]).toEqual([outcome, undefined, undefined]);
});

test('a harder puzzle gets a longer estimate, and a full grid none', () => {
  const seconds = (line) => new Sudoku(line).solveLikeHuman().estimatedSeconds;
  expect(seconds(hard)).toBeGreaterThan(seconds(easy));
  expect(new Sudoku(solution).solveLikeHuman()).toEqual({
    steps: [],
    hardest: undefined,
    estimatedSeconds: 0,
  });
});
