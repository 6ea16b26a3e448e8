import { afterAll, expect, test } from 'vitest';
import { parseCases } from '../_kit/input.ts';
import { formatAnswers } from '../_kit/output.ts';
import { committedSet, Program } from '../_kit/testing.ts';
import { solvePuzzle } from './solution.ts';

const validator = new Program('problems/skyscrapers-kata/validator.ts');
afterAll(() => validator.dispose());

test.each(['sample', 'small', 'large'])('solvePuzzle returns the answers of the %s set', (set) => {
  const { input, answer } = committedSet('skyscrapers-kata', set);
  const results = parseCases(input, (lines) => JSON.stringify(solvePuzzle(...JSON.parse(lines.line()))));
  expect(`${formatAnswers(results)}\n`).toBe(answer);
});

test.each([
  ['[0,1,2]', 'a case is a JSON array that holds the array of clues, as in [[0,3,...]]'],
  ['[[0,1,2]]', 'a puzzle has 24 clues, not 3'],
  [`[[${'0,'.repeat(23)}7]]`, 'clue 24 must be from 0 to 6, not "7"'],
  [`[[${'0,'.repeat(23)}0]]`, 'a puzzle has exactly one solution, but this one is AMBIGUOUS'],
])('the validator rejects %s', (line, cause) => {
  expect(validator.run(`1\n${line}\n`)).toMatchObject({ status: 1, stderr: `Case #1: ${cause}\n` });
});
