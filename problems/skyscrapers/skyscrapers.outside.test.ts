import { expect, test } from 'vitest';
import { outsideData } from '../../judge/dev/testing/outside-data.ts';
import { readJsonLines } from '../_kit/testing.ts';
import { deduce } from './explain/deduce.ts';
import { Sheet } from './explain/sheet.ts';
import { solutions, solve, solvePuzzle } from './solver.ts';

test('every kata puzzle has its known grid and no other', () => {
  const puzzles = readJsonLines(outsideData('skyscrapers', 'katas.jsonl'));
  expect(puzzles).toHaveLength(32);
  for (const { clues, grid } of puzzles) {
    expect(solve(clues)).toEqual(grid);
    expect(solvePuzzle(clues)).toEqual(grid);
    const sheet = new Sheet(clues);
    Array.from(deduce(sheet, grid));
    expect(sheet.placed).toEqual(new Map(grid.flat().entries()));
  }
});

test('the ambiguous puzzles have exactly their known grids', () => {
  const puzzles = readJsonLines(outsideData('skyscrapers', 'ambiguous.jsonl'));
  expect(puzzles).toHaveLength(2);
  for (const { clues, grids } of puzzles) {
    expect(solve(clues)).toBe('AMBIGUOUS');
    expect([...solutions(clues)].sort()).toEqual(grids.sort());
  }
});
