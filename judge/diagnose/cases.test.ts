import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, judge, judgeRun } from '../dev/testing/cli.ts';
import { casesText } from '../dev/testing/programs.ts';
import { lacks } from '../dev/testing/toolchains.ts';

/** A case is a count and then that many numbers, one a line; its answer is their sum. */
const CASES = Array.from({ length: 30 }, (_, index) =>
  Array.from({ length: 1 + ((index * 7) % 5) }, (_, at) => index + at + 1),
);
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number);
const FILES = {
  'big.in': `${CASES.length}\n${CASES.map((numbers) => `${numbers.length}\n${numbers.join('\n')}\n`).join('')}`,
  'big.out': casesText(CASES.length, (number) => sum(CASES[number - 1])),
};

function summing({ reset = '$sum = 0;', afterwards = '' }) {
  const script = `$| = 1; $cases = <>; for $case (1..$cases) { ${reset} $count = <>; $sum += <> for 1..$count; ${afterwards} print "Case #$case: $sum\\n"; }`;
  return folderWith({ ...FILES, 'a.pl': script });
}

describe.skipIf(await lacks('perl')).concurrent('a wrong answer', () => {
  // Wrong on case 3, which has five numbers, and on case 11, which has one.
  const wrongTwice = { afterwards: '$sum++ if $sum == 25 || $sum == 11;' };

  test('shows the shortest failing case with its input, and the command that reruns it', async () => {
    const folder = summing(wrongTwice);
    const { stdout } = await judge(folder, ['run', 'a.pl', '-t', '3']);
    expect(stdout).toMatch(/Wrong cases: 3, 11\n/);
    expect(stdout).toMatch(/- Case #11: 11\n +\+ Case #11: 12\n +Input of case #11:\n +1\n +11\n/);
    expect(stdout).not.toContain('leaking');
    const rerun = /Run it alone: judge run (.*)/.exec(stdout)[1].split(' ');
    expect((await judgeRun(folder, rerun)).result.tests).toMatchObject([
      { name: 'big-case-11', message: 'Case #1: expected 11, got 12', timeLimitMs: 3000 },
    ]);
  });

  test('is kept as a test by --save, which overwrites nothing', async () => {
    const folder = summing(wrongTwice);
    await judge(folder, ['run', 'a.pl', '--save']);
    const saved = () =>
      ['in', 'out'].map((extension) => readFileSync(join(folder, `big-case-11.${extension}`), 'utf8'));
    expect(saved()).toEqual(['1\n1\n11\n', 'Case #1: 11\n']);
    const { stdout } = await judge(folder, ['run', 'a.pl', '--set', 'big', '--case', '11', '--save']);
    expect(stdout).toContain('big-case-11.in is already there');
  });

  test('that goes away when the case runs alone is put down to leaking state', async () => {
    const { test: ran } = await judgeRun(summing({ reset: '' }), ['a.pl']);
    expect(ran.hints).toEqual([
      expect.stringMatching(/Alone, case #6 gets the right answer. State is probably leaking/),
    ]);
  });

  test('shows no input where the file does not split, and says so', async () => {
    const folder = folderWith({
      '1.in': 'words\nonly\n',
      '1.out': casesText(2, String),
      'a.pl': 'print "Case #1: 1\\nCase #2: 0"',
    });
    const { test: ran } = await judgeRun(folder, ['a.pl']);
    expect(ran.failingCase).toBeUndefined();
    expect(ran.hints).toEqual([expect.stringMatching(/^1\.in cannot be split into cases: .*"cases:"/)]);
  });

  test('on an input with CRLF and a BOM mentions them', async () => {
    const folder = folderWith({ '1.in': '\ufeff1\r\n', '1.out': '1', 'a.pl': 'print length <>' });
    const { test: ran } = await judgeRun(folder, ['a.pl']);
    expect(ran.message).toBe('Line 1: expected 1, got 6');
    expect(ran.hints).toEqual([expect.stringContaining('starts with a BOM and has CRLF line ends')]);
  });
});

describe.skipIf(await lacks('perl')).concurrent('--locate', () => {
  test('finds the case that crashes', async () => {
    const folder = summing({ afterwards: 'die "no" if $sum == 11;' });
    expect((await judgeRun(folder, ['a.pl'])).test.hints).toEqual([
      expect.stringContaining('last case printed was #10 of 30'),
    ]);
    const { test: ran } = await judgeRun(folder, ['a.pl', '--locate']);
    expect(ran).toMatchObject({
      verdict: 'RE',
      hints: ['Case #11 gets RE alone.'],
      failingCase: { number: 11, input: ['1', '11'] },
    });
  });

  test('finds the case that is slow', async () => {
    const folder = summing({ afterwards: '1 while $sum == 11 && times < 5;' });
    expect((await judgeRun(folder, ['a.pl', '--locate', '-t', '200ms'])).test).toMatchObject({
      verdict: 'TLE',
      failingCase: { number: 11 },
    });
  });

  const list = { '1.in': '5\n4\n8\n15\n16\n23\n', 'a.pl': '<>; while (<>) { die if $_ == 15 }' };

  test('finds no cases in a list that has one answer', async () => {
    const folder = folderWith({ ...list, '1.out': '66\n' });
    const { test: ran } = await judgeRun(folder, ['a.pl', '--locate']);
    expect(ran.failingCase).toBeUndefined();
    expect(ran.hints).toEqual([
      expect.stringMatching(/no cases: it starts with 5, but its answer has 1 line/),
    ]);
    expect(await judge(folder, ['case', '1.in', '3'])).toMatchObject({ exitCode: 2, stdout: '' });
  });

  test('calls it a guess where only the first line speaks for cases, and saves nothing', async () => {
    const folder = folderWith({ ...list, '1.out': '1\n2\n3\n4\n5\n' });
    const { test: ran } = await judgeRun(folder, ['a.pl', '--locate', '--save']);
    expect(ran.failingCase).toMatchObject({ number: 3, certain: false });
    expect(ran.hints).toEqual([expect.stringMatching(/^Case #3 may be at fault.*not saved.*is a guess/)]);
    expect(readdirSync(folder)).toHaveLength(3);
  });

  test('says when no case crashes alone', async () => {
    const { test: ran } = await judgeRun(summing({ afterwards: 'die if $case == 2;' }), ['a.pl', '--locate']);
    expect(ran.hints).toEqual([expect.stringMatching(/^No case gets RE alone. State is probably leaking/)]);
  });
});

describe.concurrent('judge case', () => {
  test('prints a valid one-case input', async () => {
    expect(await judge(folderWith(FILES), ['case', 'big.in', '2'])).toMatchObject({
      stdout: '1\n3\n2\n3\n4\n',
      stderr: '',
      exitCode: 0,
    });
  });

  test('follows the shape in problem.yaml', async () => {
    const folder = folderWith({ 'x.in': '2\nshared\na\nb\n', 'problem.yaml': 'cases: "T, 1 line; 1 line"' });
    expect((await judge(folder, ['case', 'x.in', '2'])).stdout).toBe('1\nshared\nb\n');
  });

  test.for([
    [['big.in', '31'], 'big.in has 30 cases, so there is no case 31.'],
    [['big.in', 'x'], 'takes a whole number'],
    [['gone.in', '1'], 'Cannot read gone.in'],
  ])('refuses %j', async ([args, message]) => {
    expect(await judge(folderWith(FILES), ['case', ...args])).toMatchObject({
      exitCode: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});
