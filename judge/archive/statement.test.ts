import { expect, test } from 'vitest';
import { page } from '../dev/testing/archive.ts';
import { readStatedRules } from './statement.ts';

const read = (body) => readStatedRules(page(body));

test.each([
  ['Time limit: 20 seconds.', 20_000],
  ['Time limit: 30 seconds per test case.', 30_000],
  ['Time limit (for the entire test set): 60\n  seconds.', 60_000],
  ['Time limit: 20 seconds per test set. (10 seconds per test run.)', 20_000],
  ['Time limit: $$$15$$$ seconds.', 15_000],
  ['The game has a time limit: it ends after 9 seconds.', undefined],
  ['Time limit: TBD seconds.', undefined],
])('reads the time in "%s"', (words, timeMs) => {
  expect(read(`<p>${words}</p>`).limits.timeMs).toBe(timeMs);
});

test('gives each set its own limits, and takes no other heading for a set', () => {
  const { limits, sets } = read(`<h3>Limits</h3>Memory limit: 2 GB.
    <h4>Small dataset</h4>Time limit: 30 seconds. <h4>A warning</h4>
    <h3> Test Set 2 (Hidden) </h3>Time limit: 120 seconds.<br>Memory limit: 1GB.
    <h3>Sample</h3><h3>Additional Sample - Test Set 2</h3>`);
  expect(limits).toEqual({ memoryMb: 2048 });
  expect(sets).toEqual([{ timeMs: 30_000 }, { timeMs: 120_000, memoryMb: 1024 }]);
});

test.each([
  ['up to a relative or absolute error of 10<sup>&minus;5</sup>.', 1.1e-5, 1.1e-5],
  ['up to an absolute or relative\n error of $$$10^{-9}$$$.', 1.1e-9, 1.1e-9],
  ['off by 10<sup>-6</sup> at most, in absolute or relative error.', 1.1e-6, 1.1e-6],
  ['up to an absolute error of 0.03.', 0.033, null],
])('reads the tolerance in "%s"', (words, absolute, relative) => {
  expect(read(words).tolerance).toMatchObject({ absolute, relative });
});

test('finds no tolerance in an absolute difference, and no rule on letter case in one on names', () => {
  const rules = read(
    'The absolute difference is under 0.5. Names are case-sensitive. Our judge is not case-sensitive.',
  );
  expect(rules).toMatchObject({ tolerance: null, isCaseSensitive: false });
  expect(read('Mind that the judge is\n case-sensitive.').isCaseSensitive).toBe(true);
});

test("takes samples out of the page, with their inner blanks and without the page's indentation", () => {
  const body =
    '<pre class="io-content">2\n  \na&lt;b &amp;lt; \n\n  </pre><pre class="io-content">\nCase #1: 1\n  </pre>';
  expect(read(body).samples).toEqual([{ input: '2\n  \na<b &lt; \n', answer: 'Case #1: 1\n' }]);
});
