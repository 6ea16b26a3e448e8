import { join } from 'node:path';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { folderWith } from '../dev/testing/cli.ts';
import { refusal } from '../dev/testing/refusal.ts';
import { readEarlierGrading } from './earlier-grading.ts';
import { readYaml } from './yaml-file.ts';

const read = (text: string) => readYaml(join(folderWith({ 'a.yaml': text }), 'a.yaml'), v.unknown());

test.each([
  ['600000 words', `x: [${'1,'.repeat(1e6)}]`],
  ['2000 anchors', `x: [${'&a 1, *a,'.repeat(1001)}]`],
  ['100 levels', '['.repeat(5e5)],
  ['4 MB', `x: ${'a'.repeat(5e6)}`],
])('a file of over %s is refused before it is parsed', (limit, text) => {
  expect(() => read(text)).toThrow(refusal(limit));
});

test('so is a JSON file of millions of values', () => {
  const folder = folderWith({ 'a.json': `[${'{},'.repeat(1_000_001)}1]` });
  expect(() => readEarlierGrading(join(folder, 'a.json'))).toThrow(refusal('2000000'));
});

test.each(['a: 1\nb: 2\na: 3', 'sets:\n  1: {}\n  "1": {}'])(
  'a repeated key is refused with its line: %j',
  (text) => {
    expect(() => read(text)).toThrow(refusal('a.yaml:3:'));
  },
);
