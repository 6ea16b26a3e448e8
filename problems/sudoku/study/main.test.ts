import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { parseHTML } from 'linkedom';
import { afterAll, afterEach, beforeEach, expect, test } from 'vitest';
import { committedSet, Program } from '../../_kit/testing.ts';

const program = new Program('problems/sudoku/study/main.ts');
afterAll(() => program.dispose());

let folder = '';
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'sudoku étude '));
});
afterEach(() => rmSync(folder, { recursive: true }));

const { input, answer } = committedSet('sudoku', 'sample');
const [, easy, hard, impossible, ambiguous] = input.split('\n');
const [easySolved, hardSolved] = answer.match(/\d{81}/g);

function study(name, content) {
  writeFileSync(join(folder, name), content);
  return program.run('', join(folder, name), '--out', join(folder, 'out'));
}
const written = (name) => readFileSync(join(folder, 'out', name), 'utf8');

test('writes a row for each puzzle and three charts, and reports the bad row', () => {
  const name = 'é <b>&.CSV';
  const rows = [[easy, easySolved], ['oops'], [hard, easySolved], [impossible, ''], [ambiguous, hardSolved]];
  const { status, stdout, stderr } = study(name, `puzzle,solution\n${rows.join('\n')}`);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^[^\n]*\.CSV:3: in the puzzle, cell 1 is "o"[^\n]*\n$/);
  expect(stdout).toContain(
    'Puzzles: 4 (2 unique, 1 ambiguous, 1 impossible)\nGiven solutions that agree: 2 of 3',
  );

  expect(parse(written('puzzles.csv'), { columns: true })).toMatchObject([
    {
      line: '2',
      puzzle: easy.replaceAll('0', '.'),
      unknowns: '41',
      finished_by_rounds: 'yes',
      solution_agrees: 'yes',
    },
    { line: '4', outcome: 'unique', finished_by_rounds: 'no', solution_agrees: 'no' },
    {
      line: '5',
      outcome: 'impossible',
      hardest_technique: '',
      estimated_human_seconds: '',
      solution_agrees: '',
    },
    { line: '6', outcome: 'ambiguous', solution_agrees: 'yes' },
  ]);
  const { document } = parseHTML(written('charts.html'));
  expect(document.querySelector('h1').textContent).toBe(name);
  expect(document.querySelectorAll('figure > svg')).toHaveLength(3);
  expect(document.body.textContent).toContain('elimination alone solves 1 of 2');
  expect(document.body.textContent).toContain('people take an estimated');
});

test('charts the measured times where the file has them', () => {
  expect(study('times.csv', `puzzle,mean_seconds\n${easy},120\n`).status).toBe(0);
  expect(written('charts.html')).toContain('people take a measured 120 seconds');
});

test('leaves an existing folder as it is', () => {
  mkdirSync(join(folder, 'out'));
  writeFileSync(join(folder, 'out', 'puzzles.csv'), 'mine');
  expect(study('list.txt', easy)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('exists already'),
  });
  expect(written('puzzles.csv')).toBe('mine');
});

test('leaves nothing behind when there is no puzzle', () => {
  expect(study('empty.txt', '')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('holds no puzzle'),
  });
  expect(readdirSync(folder)).toEqual(['empty.txt']);
});

test('wrong usage gets a message and no stack trace', () => {
  for (const [args, message] of [
    [['--output', 'x'], /^Unknown option '--output'\nusage: .*\n$/],
    [[join(folder, 'absent.csv')], /^.*absent.csv does not exist.*\n$/],
  ]) {
    expect(program.run('', ...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  }
});
