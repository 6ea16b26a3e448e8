import { expect, test } from 'vitest';
import { refusal } from '../dev/testing/refusal.ts';
import { entryAt } from './layout.ts';
import { bestMatches, filterEntries } from './search.ts';

const ENTRIES = [
  'codejam/2016/qualification_round/go',
  'codejam/2016/round_1a/go_go_gadget',
  'codejam/2016/round_1b/cant_stop_a_bus',
  'codejam_to_io/2016/code_jam_to_io_for_women/tile-maker',
  'kickstart/2016/round_a/kites',
  'kickstart/2016/round_b/a_bus',
  'kickstart/coding_practice/2020/coding_practice_with_kick_start/kites',
  'farewell/round_a/goodbye',
].map(entryAt);
const positions = (found) => found.map((entry) => ENTRIES.indexOf(entry));

test.each([
  ['Go++', [0]],
  ["Can't Stop a Bus!", [2]],
  ['Tile Maker', [3]],
  ['kites', [4, 6]],
  ['kites 2020', [6]],
  ['round_a/kites', [4]],
  ['go 2016', [0]],
  ['gadg', [1]],
  ['2016 qual', [0]],
  ['2016 1b', [2]],
  ['Kick Start 2016 Round A', [4]],
  ['2023', [7]],
  ['???', []],
])('"%s" finds %j', (query, expected) => {
  expect(positions(bestMatches(ENTRIES, query))).toEqual(expected);
});

test.each([
  [{ contest: 'Code Jam' }, [0, 1, 2]],
  [{ round: 'A' }, [4, 7]],
  [{ round: '1a', year: 2016 }, [1]],
  [{ words: ['bus'], contest: 'kickstart' }, [5]],
])('%j keeps %j', (filter, expected) => {
  expect(positions(filterEntries(ENTRIES, { words: [], ...filter }))).toEqual(expected);
});

test('an unknown contest gets the nearest', () => {
  expect(() => filterEntries(ENTRIES, { words: [], contest: 'kikstart' })).toThrow(refusal('kickstart?'));
});

test('a path that would lead out of the cache is no entry', () => {
  expect(entryAt('codejam/2016/../up')).toBeUndefined();
});
