import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../_kit/random.ts';
import { only } from '../heights.ts';
import { narrowLine } from '../line.ts';
import { notesOn } from '../puzzle.ts';
import { cluesOf, randomGrid } from '../random-puzzle.ts';
import { deduce } from './deduce.ts';
import { explain } from './explain.ts';
import { Sheet } from './sheet.ts';

const explained = (line) => explain(line.split(' ').map(Number));

test('the rules never rule out a true height, and stop only when no line can tell more', () => {
  const property = fc.property(fc.nat(), fc.integer({ min: 4, max: 6 }), (seed, size) => {
    const random = new Random(seed);
    const grid = randomGrid(random, size);
    const sheet = new Sheet(cluesOf(grid).map((clue) => (random.fraction() < 0.7 ? clue : 0)));
    expect([...deduce(sheet)]).not.toHaveLength(0);
    expect(grid.flat().filter((height, square) => !(sheet.notes[square] & only(height)))).toEqual([]);
    for (const line of sheet.lines) {
      const notes = notesOn(line, sheet.notes);
      expect(narrowLine(notes, line.front, line.back)).toEqual(notes);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a step names its rule, its reason and what follows, and the grid is shown filled', () => {
  const text = explained('0 0 0 2 2 0 0 0 0 6 3 0 0 4 0 0 0 0 4 4 0 3 0 0');
  expect(text).toContain('1. Facing clues: the 4 and the 3 of row 5 together see every building');
  expect(text).toContain('Place 6 in r5c4.');
  expect(text).toContain('row 5 shows 3 from the right, so it reads 125643 or 135642.');
  expect(text).toContain('Rule out 5, 6 in r3c1; 6 in r3c2.');
  expect(text).toContain('4 | [1] [2] [5] [6] [4] [3] | 3\n');
});

test('it says at which step a puzzle needs a guess', () => {
  const text = explained('0 0 0 3 3 0 4 3 0 5 0 0 2 1 0 4 3 0 2 3 2 4 2 0');
  const steps = [
    ...text.matchAll(/(\d+)\. Guess: no rule applies\. Trying \d in r\dc\d ends in a contradiction/g),
  ];
  expect(steps).toHaveLength(2);
  expect(text).toContain(`with guesses at steps ${steps.map(([, step]) => step).join(', ')}.`);
});

test('it ends an impossible puzzle at the contradiction', () => {
  expect(explained('4 4 0 0 0 0 0 0 0 0 0 0 0 0 0 0')).toContain(
    'IMPOSSIBLE: row 1 can no longer hold every height.',
  );
});

test('it ends an ambiguous puzzle with two different solutions', () => {
  const [verdict, first, second] = explained('4 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0')
    .trim()
    .split('\n\n')
    .slice(-3);
  expect(verdict).toMatch(/^AMBIGUOUS/);
  for (const grid of [first, second]) expect(grid).toMatch(/^1 .*\n2 .*\n3 .*\n4 .*$/);
  expect(first).not.toBe(second);
});
