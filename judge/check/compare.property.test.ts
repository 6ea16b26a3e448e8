import { rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folderWith, writeFiles } from '../dev/testing/cli.ts';
import { plainComparison } from '../model/judging.ts';
import { compareFiles } from './compare.ts';

const SETTINGS = { seed: 2008, numRuns: Number(process.env.JUDGE_PROPERTY_RUNS ?? 400) };
const folder = folderWith();

function compare(expected: string, actual: string, comparison, windowBytes: number) {
  const paths = [join(folder, 'expected'), join(folder, 'actual')] as const;
  // Overwriting a file makes some file systems flush it.
  for (const path of paths) rmSync(path, { force: true });
  writeFiles(folder, { expected, actual });
  return compareFiles(...paths, comparison, { windowBytes });
}

const linesOf = (text: string) =>
  text
    .split('\n')
    .map((line) => line.split(/[ \t\r]+/).filter(Boolean))
    .filter((line) => line.length > 0);

function naivelyEqual(expected: string, actual: string, { rules, tolerance, spaceSensitive, caseSensitive }) {
  const isKattis = rules === 'kattis';
  const ignoresCase = isKattis ? !caseSensitive : /^\s*case[ \t]+#\d+:/i.test(expected);
  const pieces = (text: string) => {
    if (isKattis) return spaceSensitive ? text.split(/(\s+)/) : linesOf(text).flat();
    return linesOf(text).flatMap((line) => [...line, '\n']);
  };
  const isNumber = (token: string) => /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(token);
  const agree = (wanted: string, given: string) => {
    if (!tolerance || !isNumber(wanted))
      return ignoresCase ? wanted.toLowerCase() === given.toLowerCase() : wanted === given;
    if (!isKattis && /^-?\d+$/.test(wanted) && /^-?\d+$/.test(given)) return BigInt(wanted) === BigInt(given);
    return (
      isNumber(given) &&
      Math.abs(Number(wanted) - Number(given)) <= 0.013 * Math.max(1, Math.abs(Number(wanted)))
    );
  };
  const [left, right] = [pieces(expected), pieces(actual)];
  return left.length === right.length && left.every((piece, index) => agree(piece, right[index]));
}

const token = fc.constantFrom(
  '1',
  '01',
  '1.0',
  '1.004',
  '2',
  '100',
  '101',
  '1e2',
  'a',
  'A',
  'ab',
  '#1:',
  'case',
  ':',
  'x'.repeat(600),
);
const lines = fc.array(fc.array(token, { minLength: 1, maxLength: 3 }), { maxLength: 3 });
const plainAnswer = fc.array(lines, { maxLength: 3 }).map((blocks) => blocks.flat());
const caseAnswer = fc
  .array(lines, { minLength: 1, maxLength: 5 })
  .map((cases) =>
    cases.flatMap(([first = [], ...rest], index) => [['Case', `#${index + 1}:`, ...first], ...rest]),
  );
const answer = fc.oneof(plainAnswer, caseAnswer);
const spacing = fc.array(fc.constantFrom('', '', ' ', '\t', '\r', '  '), { minLength: 1, maxLength: 7 });
const windowBytes = fc.oneof(fc.integer({ min: 1, max: 40 }), fc.constant(4096));
const tolerance = fc.constantFrom(null, { absolute: 0.013, relative: 0.013 });
const comparison = fc.oneof(
  fc.record({ rules: fc.constant('lines'), letterCase: fc.constant('auto'), tolerance }),
  fc.record({
    rules: fc.constant('kattis'),
    caseSensitive: fc.boolean(),
    spaceSensitive: fc.boolean(),
    tolerance,
  }),
);

function spelled(rows: string[][], extras = ['']) {
  let count = 0;
  const extra = () => extras[count++ % extras.length];
  return rows
    .map((row) => `${extra()}${row.map((word) => word + extra()).join(' ')}\n${extra() && '\n'}`)
    .join('');
}

test('the streaming comparer agrees with a naive one wherever the chunks are cut', () => {
  const piece = fc.oneof(token, fc.constantFrom('', ' ', '\n', '\nCase #2:', '\nCase #9: 1\n'));
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), piece), { maxLength: 2 });
  fc.assert(
    fc.property(answer, edits, comparison, windowBytes, (rows, changes, rules, window) => {
      const expected = spelled(rows);
      const pieces = expected.split(/(\s)/);
      for (const [at, removed, added] of changes) pieces.splice(at % pieces.length, removed, added);
      const actual = pieces.join('');
      const checkerResult = compare(expected, actual, rules, window);
      expect(checkerResult.outcome).toBe(naivelyEqual(expected, actual, rules) ? 'accepted' : 'rejected');
      expect(checkerResult).toEqual(compare(expected, actual, rules, 1 << 20));
    }),
    SETTINGS,
  );
});

test('white space never changes a verdict', () => {
  fc.assert(
    fc.property(answer, spacing, spacing, windowBytes, (rows, left, right, window) => {
      expect(compare(spelled(rows, left), spelled(rows, right), plainComparison(), window).outcome).toBe(
        'accepted',
      );
    }),
    SETTINGS,
  );
});

test('a changed token always does, and fails its own case alone', () => {
  fc.assert(
    fc.property(caseAnswer, fc.nat(), spacing, windowBytes, (rows, choice, extras, window) => {
      const row = choice % rows.length;
      const changed = rows.with(row, rows[row].with(-1, `${rows[row].at(-1)}z`));
      const number = rows.slice(0, row + 1).filter(([first]) => first === 'Case').length;
      const checkerResult = compare(spelled(rows), spelled(changed, extras), plainComparison(), window);
      expect(checkerResult.outcome).toBe('rejected');
      expect(checkerResult.cases.failed).toEqual([number]);
    }),
    SETTINGS,
  );
});
