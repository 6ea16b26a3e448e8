import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { committedSet } from '../../_kit/testing.ts';
import { gridLine } from '../grid.ts';
import { readRows } from './rows.ts';

const folder = mkdtempSync(join(tmpdir(), 'sudoku-rows-'));
afterAll(() => rmSync(folder, { recursive: true }));

const { input, answer } = committedSet('sudoku', 'sample');
const [, first, second] = input.split('\n');
const [firstSolved, secondSolved] = answer.match(/\d{81}/g);
const rows = `${first},${firstSolved}\n${second},${secondSolved}\n`;
const csv = `quizzes,solutions\n${rows}`;
const puzzles = [first.replaceAll('0', '.'), second];

async function read(content) {
  const file = join(folder, 'puzzles.csv');
  writeFileSync(file, content);
  const all = [];
  const faults = [];
  for await (const { rows, bad } of readRows(file)) {
    all.push(...rows);
    faults.push(...bad.map(({ line, cause }) => `${line}: ${cause}`));
  }
  return {
    puzzles: all.map(({ sudoku }) => gridLine(sudoku.givens)),
    solutions: all.map(({ givenSolution }) => givenSolution && gridLine(givenSolution)),
    seconds: all.map(({ measuredSeconds }) => measuredSeconds),
    lines: all.map(({ line }) => line),
    faults,
  };
}

test.each(
  Object.entries({
    'the older header': csv,
    'the newer header': `puzzle,solution\n${rows}`,
    'an unknown header': `grid,filled\n${rows}`,
    'a half-known header': `puzzle,filled\n${rows}`,
    'a header in capitals': `PUZZLE , Solution\n${rows}`,
    'no header': rows,
    'the columns swapped': csv.replace(/(.*),(.*)/g, '$2,$1'),
    'a column of numbers first': `#,puzzle,solution\n${rows.replace(/^./gm, '7,$&')}`,
    'a spreadsheet error first': rows.replace(/^./gm, '#DIV/0!,$&'),
    'a quoted note first': rows.replace(/^./gm, '"hard, they say",$&'),
    'a title': `My puzzles\nPuzzles\n\n${rows}`,
    'two files joined': `puzzle,solution\n${rows.replace('\n', '\n\ufeffpuzzle,solution\n')}`,
    CRLF: csv.replaceAll('\n', '\r\n'),
    'CR alone': csv.replaceAll('\n', '\r'),
    'a BOM': `\ufeff${rows}`,
    'UTF-16': Buffer.from(`\ufeff${csv}`, 'utf16le'),
    'UTF-16 without a BOM': Buffer.from(csv, 'utf16le'),
    'big-endian UTF-16': Buffer.from(`\ufeff${csv}`, 'utf16le').swap16(),
    'trailing spaces and blank rows': csv.replaceAll('\n', ' \t\n\n,\n'),
    'no final newline': csv.trim(),
    semicolons: `sep=;\n${csv.replaceAll(',', ';')}`,
    tabs: csv.replaceAll(',', '\t'),
    spaces: rows.replaceAll(',', '   '),
    quotes: csv.replace(/[^,\n]+/g, '"$&"'),
    'quotes and spaces': csv.replace(/[^,\n]+/g, ' "$&" '),
    'cells marked as text': rows.replace(/(.*),(.*)/g, `="$1",'$2`),
  }),
)('a CSV with %s', async (_, content) => {
  expect(await read(content)).toMatchObject({ puzzles, solutions: [firstSolved, secondSolved], faults: [] });
});

test('a list with comments, a count and ratings', async () => {
  const list = `# puzzle solution list\n2\n${first}\r\n# ${first}\n${second} rated 7.2, by hand\n`;
  expect(await read(list)).toMatchObject({
    puzzles,
    solutions: [undefined, undefined],
    lines: [3, 5],
    faults: [],
  });
});

test.each([
  [`${first.slice(1)},${firstSolved}`, 'in the puzzle, a grid has 81 cells, not 80'],
  [`,${firstSolved}`, 'in the puzzle, a grid has 81 cells, not 0'],
  [`\x1b${first.slice(1)}`, 'in the puzzle, cell 1 is "\\u001b"; use 1 to 9, and 0 or . if empty'],
  [`${first},${first}`, 'in the solution, cell 1 is empty'],
  [`"${first},${firstSolved}`, 'a quote is not closed on this line'],
  [
    '3.0087E+77,9.45E+80',
    'a spreadsheet has rounded the puzzle to 3.0087E+77; import the original with its columns as text',
  ],
  ['1'.repeat(300_000), 'a line must have under 100000 characters'],
])('bad row %# is named by its line, and the rest go on', async (row, cause) => {
  expect(await read(rows.replace('\n', `\n${row}\n`))).toMatchObject({
    puzzles,
    lines: [1, 3],
    faults: [`2: ${cause}`],
  });
});

test('a damaged first puzzle is not replaced by its solution', async () => {
  const { puzzles: found, faults } = await read(`${first.slice(0, 20)},${firstSolved}\n${rows}`);
  expect({ found, faults }).toEqual({
    found: puzzles,
    faults: [expect.stringMatching(/^1: no puzzle in/)],
  });
});

test('seconds may have a decimal comma, unless it could divide thousands', async () => {
  const times = ['303', '30,5', '1.234', '-1'].map((seconds) => `${first};${seconds}\n`);
  const { seconds, faults } = await read(`puzzle;mean_seconds\n${times.join('')}`);
  expect(seconds).toEqual([303, 30.5]);
  expect(faults).toEqual([
    expect.stringMatching(/^4: 1.234 seconds may be/),
    expect.stringMatching(/^5: .*above 0/),
  ]);
});

test('a CRLF that is split between two chunks ends one line', async () => {
  expect((await read(`${'#'.repeat(65_535)}\r\n${first}\r\n`)).lines).toEqual([2]);
});
