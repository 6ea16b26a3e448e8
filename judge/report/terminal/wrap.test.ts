import { expect, test } from 'vitest';
import { wrapLine } from './wrap.ts';

test.each([
  ['  hint: one two three four', ['  hint: one two', '    three four']],
  ['Alone: judge run a.c -s 1', ['Alone:', '  judge run a.c -s 1']],
  ['Try judge run . a.cpp --case 57. Or not', ['Try', 'judge run . a.cpp --case 57.', '  Or not']],
  ['Then pass --tolerance 1e-6.', ['Then pass', '  --tolerance 1e-6.']],
])('%j breaks neither a word nor a command', (line, rows) => {
  expect(wrapLine(line, 20)).toEqual(rows);
});
