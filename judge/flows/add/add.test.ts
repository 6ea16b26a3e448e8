import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, judge, judgeRun } from '../../dev/testing/cli.ts';
import { tidyFile, tidyPasted } from '../../formats/typed-text.ts';

const WORKSPACE = { 'problems/p/solution.sh': 'cat', 'inputs/p/old.in': '1\n', 'outputs/p/old.out': '1\n' };

const read = (folder: string, name: string) => readFileSync(join(folder, name), 'utf8');

test('copies a file with the answer beside it, once, and under a name that is free', async () => {
  const folder = folderWith({ ...WORKSPACE, 'x.in': '2\r\n', 'x.ans': '2', 'old.in': '3\n', three: '3\n' });
  expect((await judge(folder, ['add', 'p', 'x.in'])).stdout).toBe(
    'Saved as inputs/p/x.in and outputs/p/x.out\n',
  );
  expect((await judge(folder, ['add', 'p', 'x.in'])).stdout).toContain('already there');
  await judge(folder, ['add', 'p', 'old.in', 'three']);
  const { result } = await judgeRun(folder, ['p']);
  expect(result.tests.map(({ name, verdict }) => `${name} ${verdict}`)).toEqual([
    'old AC',
    'test-1 AC',
    'x AC',
  ]);
  expect([read(folder, 'inputs/p/old.in'), read(folder, 'x.in')]).toEqual(['1\n', '2\r\n']);
});

test('takes a pipe or flags, and puts the test beside the others of a loose folder', async () => {
  const folder = folderWith({ 'tests/test-1.in': '', 'tests/test-2.ans': '' });
  await judge(folder, ['add', '--answer', '3'], { input: '1 2' });
  expect([read(folder, 'tests/test-3.in'), read(folder, 'tests/test-3.out')]).toEqual(['1 2\n', '3\n']);
  const { stdout, stderr } = await judge(folder, ['add', '--input', '5', '--name', 'five', '--json']);
  expect(JSON.parse(stdout).test).toEqual({
    name: 'five',
    input: 'tests/five.in',
    answer: null,
    isNew: true,
  });
  expect(stderr).toContain('tests/five.out');
  expect(stderr).not.toContain('--write-answers');
});

test('keeps an input that the validator refuses, and says so', async () => {
  const folder = folderWith({ ...WORKSPACE, 'problems/p/validator.sh': 'echo too big >&2; exit 1' });
  const { stdout } = await judge(folder, ['add', 'p', '--input', '99', '--answer', '99']);
  expect(stdout).toContain('The validator refuses inputs/p/test-1.in: too big');
});

test.each([
  [['p', '--name', 'OLD', '--input', '2'], 'left as it is'],
  [['p', '--name', '../x', '--input', '2'], '--name x'],
  [['p'], 'The input is empty'],
  [['p', 'lost.in'], 'Cannot read lost.in'],
  [['p', '-', '-'], 'only one part'],
])('refuses %j and writes nothing', async (args, words) => {
  const folder = folderWith(WORKSPACE);
  const { exitCode, stderr } = await judge(folder, ['add', ...args]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(words)]);
  expect(readdirSync(join(folder, 'inputs/p'))).toEqual(['old.in']);
});

test('mends what editors and web pages do to text, and leaves other bytes alone', () => {
  for (const encoding of ['utf8', 'utf16le'] as const) {
    expect(String(tidyFile(Buffer.from('\ufeff1 \r\n\r\né', encoding)))).toBe('1 \n\né\n');
  }
  expect([...tidyFile(Buffer.from([0xe9, 0xa0, 10]))]).toEqual([0xe9, 0xa0, 10]);
  expect([...tidyFile(Buffer.from([0, 0, 13, 10]))]).toEqual([0, 0, 13, 10]);
  expect(String(tidyPasted('1\u00a02\u200b\r\n3'))).toBe('1 2\n3\n');
});
