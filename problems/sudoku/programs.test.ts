import { afterAll, expect, test } from 'vitest';
import { committedSet, generatorArgumentsOf, Program } from '../_kit/testing.ts';

const programs = ['solution', 'validator', 'generator', 'explain'].map(
  (name) => new Program(`problems/sudoku/${name}.ts`),
);
const [solution, validator, generator, explain] = programs;
afterAll(() => {
  for (const program of programs) program.dispose();
});

const sample = committedSet('sudoku', 'sample');
const [, easy, , impossible] = sample.input.split('\n');

test('the large set is answered as the exact-cover program answered it', () => {
  const { input, answer } = committedSet('sudoku', 'large');
  expect(solution.run(input).stdout).toBe(answer);
});

test('an input saved by Windows gives the same answers', () => {
  const saved = Buffer.from(`\ufeff${sample.input.trim().replaceAll('\n', ' \r\n\r\n')}`, 'utf16le');
  expect(solution.run(saved).stdout).toBe(sample.answer);
});

test.each([
  [easy.slice(1), 'Case #2: a grid has 81 cells, not 80\n'],
  [`00x${easy.slice(3)}`, 'Case #2: cell 3 is "x"; use 1 to 9, and 0 or . if empty\n'],
])('a malformed case gets one line', (line, stderr) => {
  expect(solution.run(`2\n${easy}\n${line}\n`)).toEqual({ status: 1, stdout: '', stderr });
});

test('the validator holds the small set to its givens', () => {
  const input = `1\n${'.'.repeat(81)}\n`;
  expect(validator.run(input, 'large').status).toBe(0);
  expect(validator.run(input, 'small').stderr).toBe('Case #1: this set needs at least 30 givens, not 0\n');
});

test('the generator makes the small set again', () => {
  expect(generator.run('', ...generatorArgumentsOf('sudoku', 'small')).stdout).toBe(
    committedSet('sudoku', 'small').input,
  );
});

test('explain shows the steps, or why there are none', () => {
  const { stdout } = explain.run('', easy);
  expect(stdout).toContain('  1. hidden single in a box: ');
  expect(stdout).toContain('| 9 4 5 | 3 1 6 | 8 7 2 |');
  expect(stdout).toMatch(/Estimated time for a person: \d+ seconds/);
  expect(explain.run('', impossible).stdout).toContain('This puzzle has no solution.');
  expect(explain.run('', '123')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('81 cells, not 3'),
  });
});
