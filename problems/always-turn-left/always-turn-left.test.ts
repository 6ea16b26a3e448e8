import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { Random } from '../_kit/random.ts';
import { committedSet, generatorArgumentsOf, Program } from '../_kit/testing.ts';
import { randomMaze } from './random-maze.ts';
import { mapMaze } from './solver.ts';

const slug = 'always-turn-left';
const solution = new Program(`problems/${slug}/solution.ts`);
const generator = new Program(`problems/${slug}/generator.ts`);
const validator = new Program(`problems/${slug}/validator.ts`);
afterAll(() => {
  for (const program of [solution, generator, validator]) program.dispose();
});

test.each(['small', 'large'])('the answers of %s are the mazes that were generated', (set) => {
  const mazes = generator.run('', ...generatorArgumentsOf(slug, set), '--answers');
  expect(mazes.stdout).toBe(committedSet(slug, set).answer);
});

test('the solution answers the sample', () => {
  const { input, answer } = committedSet(slug, 'sample');
  expect(solution.run(input)).toEqual({ status: 0, stdout: answer, stderr: '' });
});

test('the solver recovers any maze from its walks', () => {
  const property = fc.property(fc.nat(), fc.integer({ min: 2, max: 300 }), (seed, longest) => {
    const { maze, there, back } = randomMaze(new Random(seed), longest >> 1, longest);
    expect(Math.max(there.length, back.length)).toBeLessThanOrEqual(longest);
    expect(mapMaze({ there, back })).toEqual(maze);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  ['WW', 'a case is two walks on one line, not 1'],
  ['WW WxW', 'a walk has only the letters W, L and R, not "x"'],
  ['W WW', 'a walk starts with one W and ends with another, unlike "W"'],
  ['WW WWW', 'a walk goes on north of the maze'],
  ['WWW WW', 'the second walk does not end outside the entrance'],
  ['WWLWW WWRWW', 'the rooms do not form a rectangle'],
])('the solution rejects %s', (line, cause) => {
  expect(solution.run(`2\nWW WW\n${line}\n`)).toEqual({
    status: 1,
    stdout: '',
    stderr: `Case #2: ${cause}\n`,
  });
});

test.each([
  ['WRRRW WRW', 'the walks do not keep the left hand on the wall'],
  ['WLWRWRWLW WWW', 'a doorway is passed in one direction only'],
  ['WLWRWRWRWRRWLWLWLWLWW WWW', 'the maze is not perfect'],
  [`${'W'.repeat(101)} ${'W'.repeat(101)}`, 'a walk has more than 100 letters'],
])('the validator rejects %s', (line, cause) => {
  expect(validator.run(`1\n${line}\n`, 'small')).toMatchObject({ status: 1, stderr: `Case #1: ${cause}\n` });
});
