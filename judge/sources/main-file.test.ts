import { describe, expect, test } from 'vitest';
import { folderWith } from '../dev/testing/cli.ts';
import { echoTests, judgeIn, judgeMine, LEGACY, MODERN } from '../dev/testing/packages.ts';
import { refusal } from '../dev/testing/refusal.ts';
import { lacks } from '../dev/testing/toolchains.ts';
import { languageTable } from '../languages/table.ts';
import { languagesOf } from './language.ts';

const TABLE = languageTable({ path: '', languages: {}, cacheLimitMb: 0 });
const [RIGHT, WRONG] = ['print("a")', 'print("wrong")'];

test.each([
  [{ 'aid.py': '#!/usr/bin/python2', 'main.py': '' }, undefined, 'python'],
  [{ 'aid.py': '#!/usr/bin/python3', 'main.py': '#!/usr/bin/env pypy3' }, undefined, 'pypy'],
  [{ 'aid.py': '#!/usr/bin/python3', 'start.py': '#!/usr/bin/python2' }, 'start.py', 'python2'],
])("a folder's language is that of its main file: %j", (files, entry, name) => {
  expect(languagesOf(TABLE, { path: folderWith(files), entry })[0].name).toBe(name);
});

describe.skipIf(await lacks('python')).concurrent('an included file', () => {
  test.for([
    ['default/main.py', LEGACY, 'mine.py', 'AC'],
    ['default/main.py', MODERN, 'mine', 'AC'],
    ['python3/main.py', MODERN, 'mine.py', 'AC'],
    ['python3/main.py', LEGACY, 'mine.py', 'WA'],
    ['default/__main__.py', MODERN, 'mine.py', 'WA'],
  ])('%s with %j leaves %s as %s', async ([included, yaml, solution, verdict]) => {
    const folder = folderWith({
      ...echoTests({ 'secret/1': 'a' }),
      'problem.yaml': yaml,
      [`include/${included}`]: WRONG,
      'mine.py': RIGHT,
      'mine/solve.py': RIGHT,
    });
    expect((await judgeIn(folder, solution)).verdict).toBe(verdict);
  });
});

test.skipIf(await lacks('java'))('of several Java classes with a main, none is guessed', async () => {
  const starter = (name: string) => `public class ${name} { public static void main(String[] x) {} }`;
  const files = {
    '1.in': '',
    '1.out': '',
    'mine/Brute.java': starter('Brute'),
    'mine/Fast.java': starter('Fast'),
  };
  await expect(judgeMine(files)).rejects.toThrow(refusal('Brute, Fast'));
});
