import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, judge, judgeRun } from '../../dev/testing/cli.ts';
import { SUM_SH, SUM_TEST } from '../../dev/testing/programs.ts';
import { readLooseFolder } from './read.ts';

async function testsOf(...files: string[]) {
  const folder = folderWith(Object.fromEntries(files.map((name) => [name, ''])));
  const { tests } = await readLooseFolder(folder);
  return tests.map(({ name, answer }) => [name, answer?.slice(folder.length + 1)]);
}

test.each([
  ['test/sample-1.in', 'test/sample-1.out', 'sample-1'],
  ['B-small-practice.in', 'B-small-practice.out', 'B-small-practice'],
  ['B-small-practice.in.txt', 'B-small-practice.out.txt', 'B-small-practice'],
  ['B.in.txt', 'B.out', 'B'],
  ['ts1_input.txt', 'ts1_output.txt', 'ts1'],
  ['1.in', '1.ans', '1'],
  ['input1.txt', 'output1.txt', '1'],
  ['input.txt', 'output.txt', 'input'],
  ['in/1.txt', 'out/1.txt', '1'],
  ['input/input00.txt', 'output/output00.txt', '00'],
  ['hole_in_one_ts1_input.txt', 'hole_in_one_ts1_output.txt', 'hole_in_one_ts1'],
  ['A.IN', 'A.OUT', 'A'],
  ['tests/é 1.in', 'tests/é 1.out', 'é 1'],
])('%s goes with %s', async (input, answer, name) => {
  expect(await testsOf(input, answer, 'main.txt', 'notes.md')).toEqual([[name, answer]]);
});

test('tests sort naturally, samples first and small before large', async () => {
  const names = async (...files: string[]) => (await testsOf(...files)).map(([name]) => name);
  expect(await names('10.in', '2.in', 'sample.in')).toEqual(['sample', '2', '10']);
  expect(await names('B-large.in', 'B-small.in')).toEqual(['B-small', 'B-large']);
  expect(
    await names(
      'test_set_2/ts2_input.txt',
      'test_set_1/ts1_input.txt',
      'sample_test_set_1/sample_ts1_input.txt',
    ),
  ).toEqual(['sample_test_set_1/sample_ts1', 'test_set_1/ts1', 'test_set_2/ts2']);
});

test('in1.txt goes with out1.txt, whatever else is there', async () => {
  expect(await testsOf('in1.txt', 'out1.txt', 'output1.txt')).toEqual([['1', 'out1.txt']]);
});

test('every folder below a folder of tests is searched', async () => {
  const found = await testsOf('tests/sample.in', 'tests/big/1.in', 'tests/a/b/c/d/1.in', 'build/config.h.in');
  expect(found.map(([name]) => name)).toEqual(['sample', 'a/1', 'big/1']);
});

test("another problem's folder is not taken for a folder of tests", async () => {
  const others = ['contest-1850/2.in', 'secret-santa/3.in', 'secret-santa/a.py', 'data-structures/heap/4.in'];
  const found = await testsOf('1.in', ...others, 'data-structures/heap/problem.yaml', 'small_trees/5.in');
  expect(found.map(([name]) => name)).toEqual(['1', 'small_trees/5']);
});

test('an .ans is trusted before an .out, and tests that would share a name keep apart', async () => {
  expect(await testsOf('1.in', '1.out', '1.ans')).toEqual([['1', '1.ans']]);
  expect((await testsOf('1.in', 'input1.txt')).map(([name]) => name)).toEqual(['1.in', 'input1.txt']);
});

test('a generator is found by its name, and a checker is only pointed out', async () => {
  const { generator, notes, newTest } = await readLooseFolder(folderWith({ 'gen.py': '', 'checker.py': '' }));
  expect(generator.source.path).toMatch(/gen\.py$/);
  expect([newTest.task.judging.kind, notes]).toEqual([
    'compare',
    [expect.objectContaining({ advice: expect.objectContaining({ role: 'checker' }) })],
  ]);
});

test("a compiler's a.out is no answer", async () => {
  const { tests } = await readLooseFolder(folderWith({ 'a.in': '', 'a.out': '\x7fELF' }));
  expect(tests[0]).toMatchObject({ answer: null, answerTarget: expect.stringMatching(/a\.ans$/) });
});

describe.concurrent('judge run', () => {
  test('finds the one source in a folder, and says that the limits are defaults', async () => {
    const { stdout, exitCode } = await judge(
      folderWith({ ...SUM_TEST, 'genealogy.sh': SUM_SH, 'gen.sh': '' }),
      ['run'],
    );
    expect(exitCode).toBe(0);
    expect(stdout).toContain('No time or memory limit is known, so the default applies: 10 s and 1024 MB');
  });

  test('takes one input, under the problem.yaml above it', async () => {
    const files = {
      'problem.yaml': 'tolerance: 0.5',
      'test/1.in': '1 2',
      'test/1.out': '3.1',
      'test/2.in': '',
      'a.sh': SUM_SH,
    };
    const { result } = await judgeRun(folderWith(files), ['test/1.in', 'a.sh']);
    expect(result.tests.map(({ name, verdict }) => [name, verdict])).toEqual([['1', 'AC']]);
  });

  test('questions a tolerance that has lost its minus sign, wherever it is given', async () => {
    const folder = folderWith({ ...SUM_TEST, 'a.sh': SUM_SH, 'problem.yaml': 'tolerance: 1e9' });
    const noteOf = async (line: string) =>
      /accepts nearly any decimal. Did you mean (.*)\?/.exec(
        (await judge(folder, line.split(' '))).stdout,
      )?.[1];
    const lines = ['run', 'run --tolerance 1e6', 'check a.sh a.sh --tolerance 6', 'run --tolerance 0.5'];
    expect(await Promise.all(lines.map(noteOf))).toEqual(['1e-9', '1e-6', '1e-6', undefined]);
  });

  test('shows the output of an input with no answer, as SK and never AC', async () => {
    const folder = folderWith({ ...SUM_TEST, '2.in': '20 22', 'a.sh': SUM_SH });
    const { result, exitCode } = await judgeRun(folder, ['a.sh']);
    expect([result.verdict, result.complete, exitCode]).toEqual(['SK', false, 3]);
    expect((await judge(folder, ['run', 'a.sh'])).stdout).toMatch(
      /SK +2 .*\n.*no expected answer\n +output:\n +42\n.*Add 2\.out/,
    );
  });

  test.for(['2.in', '2.out'])('reports a loop of links at %s as a judge error', async (name) => {
    const { [name]: _, ...files } = { ...SUM_TEST, '2.in': '1 2', '2.out': '3', 'a.sh': SUM_SH };
    const folder = folderWith(files);
    symlinkSync(name, join(folder, name));
    symlinkSync('.', join(folder, 'tests'));
    const { result, exitCode } = await judgeRun(folder, ['a.sh']);
    expect([result.tests.map(({ verdict }) => verdict), exitCode]).toEqual([['AC', 'JE'], 3]);
    expect(result.tests[1].message).toContain(name);
  });

  test.for(['2.in', '2.out'])('reports %s vanishing in mid-run as a judge error', async (name) => {
    const folder = folderWith({ ...SUM_TEST, '2.in': '1 2', '2.out': '3' });
    const { result, exitCode, stderr } = await judgeRun(folder, [
      '--command',
      `rm -f ${name}; echo 3`,
      '--jobs',
      '1',
    ]);
    expect([result.tests.map(({ verdict }) => verdict), exitCode, stderr]).toEqual([['AC', 'JE'], 3, '']);
  });

  test('says what a test is where there is none', async () => {
    const { error, exitCode } = await judgeRun(folderWith({ 'a.sh': SUM_SH }), ['a.sh']);
    expect([exitCode, error]).toEqual([
      2,
      expect.stringMatching(/no tests in this folder.\nA test is NAME.in/),
    ]);
  });
});
