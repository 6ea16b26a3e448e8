import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { archiveProblem } from '../../dev/testing/archive.ts';
import { folderWith, judge, judgeRun, writeFiles } from '../../dev/testing/cli.ts';
import { lacks } from '../../dev/testing/toolchains.ts';
import { languageTable } from '../../languages/table.ts';
import { findTemplate } from './template.ts';

test.for(['typescript', 'c', 'python', 'perl'])(
  'the %s template is accepted as it is',
  async (name, { skip }) => {
    skip(await lacks(name));
    const folder = folderWith();
    expect((await judge(folder, ['new', 'Train Timetable', '--lang', name])).exitCode).toBe(0);
    const { result, test } = await judgeRun(folder, ['train-timetable']);
    expect([result.verdict, test.cases.total]).toEqual(['AC', 2]);
  },
);

test('every language has a template, with its case header on one line of its own', async () => {
  for (const { name } of languageTable({ path: '', languages: {}, cacheLimitMb: 0 })) {
    const { fill } = await findTemplate(name);
    const [numbered, plain] = [true, false].map((flag) => String(fill({ hasCaseNumbers: flag }).content));
    expect([numbered.includes('Case #'), plain.includes('Case #')]).toEqual([true, false]);
    expect(numbered.split('\n').length - plain.split('\n').length).toBe(1);
  }
});

test("the user's template comes first, byte for byte, and sets the default language", async () => {
  const env = {
    JUDGE_CONFIG: folderWith({ 'templates/mine.cc': '// Case #\r\n', 'templates/notes.txt': '' }),
  };
  const folder = folderWith();
  await judge(folder, ['new', 'A'], { env });
  expect(readFileSync(join(folder, 'problems/A/solution.cc'), 'utf8')).toBe('// Case #\r\n');
  expect(readdirSync(join(folder, 'inputs/A'))).toEqual([]);
  await judge(folder, ['new', 'B', '--lang', 'rb'], { env });
  expect(existsSync(join(folder, 'problems/B/solution.rb'))).toBe(true);
});

test('joins the workspace that it is in, whatever the name', async () => {
  const folder = folderWith({ 'problems/old/solution.sh': '', 'inputs/old/1.in': '' });
  const { stdout } = await judge(join(folder, 'problems/old'), ['new', '../../x', '--json']);
  expect(JSON.parse(stdout).problem.slug).toBe('x');
  expect(readdirSync(join(folder, 'problems'))).toEqual(['old', 'x']);
});

test.each([
  [['Old'], 'solutions/old already exists'],
  [['x', '--lang', 'pyhton'], 'Did you mean python?'],
])('refuses %j and writes nothing', async (args, words) => {
  const folder = folderWith({ 'solutions/old/a.sh': 'mine' });
  const { exitCode, stderr } = await judge(folder, ['new', ...args]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(words)]);
  expect(readdirSync(folder)).toEqual(['solutions']);
});

test("starts a solution to a downloaded problem of the archive, from the user's template", async () => {
  const below = 'archive/codejam/2019/qualification_round/echo_chamber';
  const template = 'read t; read n; echo "Case #1: $n"\n';
  const env = {
    JUDGE_CACHE: folderWith(archiveProblem({ below })),
    JUDGE_CONFIG: folderWith({ 'templates/mine.sh': template }),
    JUDGE_DATA: folderWith(),
  };
  const folder = folderWith();
  expect((await judge(folder, ['new', 'Echo Chamber'], { env })).stdout).toContain(
    "judge run 'Echo Chamber' echo_chamber.sh",
  );
  expect(readdirSync(folder)).toEqual(['echo_chamber.sh']);
  expect((await judgeRun(folder, ['echo_chamber.sh'], { env })).result).toMatchObject({
    verdict: 'AC',
    score: { earned: 3 },
  });
  writeFiles(folder, { 'echo_chamber.sh': 'mine' });
  await judge(folder, ['new', 'echo_chamber'], { env });
  expect(readFileSync(join(folder, 'echo_chamber.sh'), 'utf8')).toBe('mine');
});
