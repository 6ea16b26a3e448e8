import { expect, test } from 'vitest';
import { outsideData } from '../../judge/dev/testing/outside-data.ts';
import { readJsonLines } from '../_kit/testing.ts';
import { attacks } from './solver.ts';

test('rook, bishop and knight attack the known squares from all 64', () => {
  const known = readJsonLines(outsideData('chess-attacks', 'attacks.jsonl'));
  expect(known).toHaveLength(3 * 64);
  for (const { piece, col, row, attacks: squares } of known) {
    expect(attacks({ size: 8, piece, col, row })).toEqual(squares);
  }
});
