import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../dev/testing/cli.ts';
import { check } from '../index.ts';

function compare(answer, output) {
  const folder = folderWith({ answer, output });
  return check(join(folder, 'answer'), join(folder, 'output'));
}

test.each([
  ['Yes', 'YES', 'Only the letter case differs. If the problem allows any, add --ignore-case.'],
  ['Case #1: É', 'Case #1: é', 'Only the letter case differs. It is ignored for A to Z only.'],
  ['Case #1: 5', 'Case 1: 5', 'The # is missing: write "Case #1:".'],
  ['Case #1: 5', 'Case #0: 5', 'Cases are numbered from 1, not from 0.'],
  ['Case #1: 5', 'Case #1:5', 'A space is missing after "Case #1:".'],
  ['Case #1: 5', '5', expect.stringContaining('starts with "Case #n:"')],
  ['0.3333333', '0.33333333', expect.stringMatching(/agree to 1e-7.*--tolerance/)],
  ['1 2', '1\n2', expect.stringMatching(/lines break in other places.*--tokens/)],
  ['1', '\n', 'The solution printed nothing.'],
  ['', '1', 'The expected answer is an empty file.'],
  ['1\r2\r', '1\n2\n', expect.stringContaining('CR alone')],
])('%j against %j gets a hint', async (expected, actual, hint) => {
  expect((await compare(expected, actual)).hints).toEqual([hint]);
});

test('the data behind a hint names the case', async () => {
  const { diagnostics } = await compare('Case #1: a\nCase #2: é\n', 'Case #1: a\nCase #2: É\n');
  expect(diagnostics).toEqual([{ kind: 'letter-case', case: 2, isIgnored: true }]);
});

test('a plain wrong answer gets no hint', async () => {
  expect((await compare('Case #1: 229', 'Case #1: 228')).hints).toEqual([]);
});
