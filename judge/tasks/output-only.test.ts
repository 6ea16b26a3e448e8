import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../dev/testing/cli.ts';
import { cmsTests } from '../dev/testing/olympiad.ts';
import { failingOn, judgeIn, judgeMine } from '../dev/testing/packages.ts';
import { refusal } from '../dev/testing/refusal.ts';

const TASK = { 'task.yaml': 'output_only: true\nn_input: 3\n', ...cmsTests('a', 'b', 'c') };

test('each test takes the file of its name, and one without a file is wrong', async () => {
  const outputs = { 'mine/output_000.txt': 'a', 'mine/more/output1.txt': 'x', 'mine/solver.cpp': '' };
  const result = await judgeMine({ ...TASK, ...outputs });
  expect(result).toMatchObject({ verdicts: 'AC WA WA', score: { earned: 33 } });
});

test('two files for one test get no verdict', async () => {
  const result = await judgeMine({ ...TASK, 'mine/output_000.txt': 'a', 'mine/output0.txt': 'x' });
  expect(result.test.verdict).toBe('JE');
});

test('a link to the answer is no output', async () => {
  const folder = folderWith({ ...TASK, 'mine/output_001.txt': 'b' });
  symlinkSync(join(folder, 'output', 'output0.txt'), join(folder, 'mine', 'output_000.txt'));
  await expect(judgeIn(folder, 'mine')).rejects.toThrow(refusal('output_000.txt'));
});

test('a program may print the outputs', async () => {
  expect((await judgeMine({ ...TASK, mine: failingOn('b') })).verdicts).toBe('AC WA AC');
});
