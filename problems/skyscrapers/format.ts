import { demand, integer, type Lines } from '../_kit/input.ts';
import { MAX_SIZE } from './heights.ts';
import type { Clues } from './puzzle.ts';
import type { Answer } from './solver.ts';

export const MIN_SIZE = 4;

export function readClues(lines: Lines, maxSize = MAX_SIZE): Clues {
  const words = lines.words();
  const size = words.length / 4;
  demand(
    Number.isInteger(size) && size >= MIN_SIZE && size <= maxSize,
    `a puzzle is one line of 4N clues with N from ${MIN_SIZE} to ${maxSize}, but this line has ${words.length}`,
  );
  return words.map((word, index) => integer(word, `clue ${index + 1}`, 0, size));
}

export function formatAnswer(answer: Answer): string {
  return typeof answer === 'string' ? answer : answer.map((row) => `\n${row.join(' ')}`).join('');
}
