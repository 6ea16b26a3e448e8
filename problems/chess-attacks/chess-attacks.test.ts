import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { parseCases } from '../_kit/input.ts';
import { committedSet, Program } from '../_kit/testing.ts';
import { drawBoard } from './draw.ts';
import { readPosition } from './format.ts';
import { attacks, PIECES } from './solver.ts';

const RULES = {
  rook: (across, up) => across * up === 0,
  bishop: (across, up) => across === up,
  knight: (across, up) => across * up === 2,
  queen: (across, up) => across * up === 0 || across === up,
  king: (across, up) => across <= 1 && up <= 1,
};

const squaresOf = (size) =>
  Array.from({ length: size * size }, (_, index) => [Math.floor(index / size) + 1, (index % size) + 1]);

test('the attacked squares are those that a scan of the board finds', () => {
  const positions = fc.integer({ min: 1, max: 14 }).chain((size) => {
    const coordinate = fc.integer({ min: 1, max: size });
    return fc.record({
      size: fc.constant(size),
      piece: fc.constantFrom(...PIECES),
      col: coordinate,
      row: coordinate,
    });
  });
  const property = fc.property(positions, ({ size, piece, col, row }) => {
    const scanned = squaresOf(size).filter(
      ([c, r]) => (c !== col || r !== row) && RULES[piece](Math.abs(c - col), Math.abs(r - row)),
    );
    expect(attacks({ size, piece, col, row })).toEqual(scanned);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([
  ['rook', 896],
  ['bishop', 560],
  ['knight', 336],
])('from all squares of the usual board a %s attacks %i', (piece, total) => {
  expect(squaresOf(8).flatMap(([col, row]) => attacks({ size: 8, piece, col, row }))).toHaveLength(total);
});

test('of a large board, the part around the piece is drawn', () => {
  const lines = drawBoard({ size: 1000, piece: 'rook', col: 1, row: 500 }).split('\n');
  expect(lines[0]).toBe('rook on 1,500 attacks 1998 of 1000×1000 squares, the 19×19 around it shown');
  expect(lines[10]).toBe(`500   R${'   x'.repeat(18)}`);
  expect(lines).toHaveLength(21);
});

test.each([
  ['8 rook 1', 'a case is the four words "N piece col row", but this line has 3'],
  ['1001 rook 1 1', 'N must be from 1 to 1000, not "1001"'],
  ['8 pawn 1 1', 'the piece must be one of rook, bishop, knight, queen, king, not "pawn"'],
  ['8 rook a 1', 'the column must be an integer, not "a"'],
  ['8 rook 1 9', 'the row must be from 1 to 8, not "9"'],
])('the line %s is malformed', (line, cause) => {
  expect(() => parseCases(`1\n${line}`, readPosition)).toThrow(`Case #1: ${cause}`);
});

describe('the program', () => {
  const solution = new Program('problems/chess-attacks/solution.ts');
  afterAll(() => solution.dispose());

  test('answers the sample', () => {
    const { input, answer } = committedSet('chess-attacks', 'sample');
    expect(solution.run(input)).toEqual({ status: 0, stdout: answer, stderr: '' });
  });

  test('draws the board with row 1 at the bottom', () => {
    expect(solution.run('1\n4 knight 2 1\n', '--draw').stdout.split('\n')).toEqual([
      'Case #1: knight on 2,1 attacks 3 of 4×4 squares',
      '4 . . . .',
      '3 x . x .',
      '2 . . . x',
      '1 . N . .',
      '  1 2 3 4',
      '',
    ]);
  });

  test('refuses an option that it does not have', () => {
    expect(solution.run('', '--drow')).toEqual({
      status: 2,
      stdout: '',
      stderr: 'unknown argument "--drow": the only option is --draw\n',
    });
  });
});
