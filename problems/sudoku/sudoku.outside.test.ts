import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { outsideData } from '../../judge/dev/testing/outside-data.ts';
import { answerByBacktracking } from './backtracking.ts';
import { gridLine } from './grid.ts';
import { WEIGHTS } from './human/estimate.ts';
import { fitEstimate } from './study/fitting.ts';
import { readAllRows } from './study/rows.ts';

const PUZZLES = {
  '17-clue.txt': 49_158,
  'cloud-sudoku-times.csv': 1533,
  'hardest.solutions': 375,
  'hardest.txt': 375,
  'kaggle-1m-first10000.csv': 10_000,
  'kaggle-9m-sample.csv': 99,
  'top1465.solutions': 1465,
  'top1465.txt': 1465,
  'top95.solutions': 95,
  'top95.txt': 95,
};
const path = (name) => outsideData('sudoku', name);

async function solved(name) {
  const rows = await readAllRows(path(name));
  expect(rows.filter(({ sudoku }) => sudoku.solve() !== 'unique')).toEqual([]);
  return rows;
}

test('every file is covered', () =>
  expect(readdirSync(outsideData('sudoku')).sort()).toEqual(Object.keys(PUZZLES)));

test.each(Object.entries(PUZZLES))(
  '%s reads as it is, and each solution keeps the rules',
  async (name, count) => {
    const rows = await solved(name);
    expect(rows).toHaveLength(count);
    const wrong = rows.filter(({ sudoku: { givens, solved } }) => {
      const keepsGivens = givens.every((digit, cell) => digit === 0 || digit === solved[cell]);
      return !keepsGivens || answerByBacktracking(gridLine(solved)) !== gridLine(solved);
    });
    expect(wrong).toEqual([]);
  },
);

test.each(['hardest', 'top1465', 'top95'])(
  '%s has its published solutions, and no human step denies them',
  async (name) => {
    const rows = await solved(`${name}.txt`);
    const published = readFileSync(path(`${name}.solutions`), 'utf8')
      .trim()
      .split(/\s+/);
    expect(rows.map(({ sudoku }) => gridLine(sudoku.solved))).toEqual(published);
    const wrong = rows.flatMap(({ sudoku }) => {
      const right = ({ cell, digit }) => sudoku.solved[cell] === digit;
      return sudoku
        .solveLikeHuman()
        .steps.filter(({ placed, removed }) => (placed ? !right(placed) : removed.some(right)));
    });
    expect(wrong).toEqual([]);
  },
);

test.each(['kaggle-1m-first10000.csv', 'kaggle-9m-sample.csv'])(
  '%s has the solutions that it gives',
  async (name) => {
    const rows = await solved(name);
    expect(rows.map(({ sudoku }) => gridLine(sudoku.solved))).toEqual(
      rows.map((row) => gridLine(row.givenSolution)),
    );
  },
);

test('the weights are those of the fit, which ranks unseen puzzles as people do', async () => {
  const { weights, heldOut, spearman } = await fitEstimate(path('cloud-sudoku-times.csv'));
  expect(weights).toEqual(WEIGHTS);
  expect(heldOut).toBe(509);
  expect(spearman.estimate).toBeGreaterThanOrEqual(0.65);
});
