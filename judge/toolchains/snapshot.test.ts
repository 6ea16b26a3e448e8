import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, judgeRun, writeFiles } from '../dev/testing/cli.ts';
import { lacks } from '../dev/testing/toolchains.ts';

// The first version prints 1 and the second 2, so only a mix of them passes both tests.
const TESTS = { 'tests/1.in': '', 'tests/1.ans': '1', 'tests/2.in': '', 'tests/2.ans': '2' };

/** `SAVE` in a file is a shell command that puts `next` in place of `saved`, as an editor would. */
async function judgeWhileSaving(main, files, saved, next) {
  const folder = folderWith({ ...TESTS, next, 'data/one.txt': '1' });
  const save = `cp -p ${folder}/next ${folder}/new.$$; mv ${folder}/new.$$ ${join(folder, 'src', saved)}`;
  writeFiles(folder, { save });
  const placed = ([name, text]) => [name, text.replace('SAVE', `sh ${folder}/save`).replace('HERE', folder)];
  writeFiles(join(folder, 'src'), Object.fromEntries(Object.entries(files).map(placed)));
  return { ...(await judgeRun(folder, ['tests', `src/${main}`, '--jobs', '1'])), folder };
}

const PYTHON = 'import os\nfrom pkg import k\nos.system("SAVE")\nprint(k.n)';

for (const [what, language, main, files, saved, next] of [
  ['a script', 'shell', 'a.sh', { 'a.sh': 'SAVE; cat "$(dirname "$0")/../data/one.txt"' }, 'a.sh', 'echo 2'],
  ['an executable', 'shell', 'a', { a: '#!/bin/sh\nSAVE; echo 1' }, 'a', '#!/bin/sh\necho 2'],
  ['a Python module', 'python', 'a.py', { 'a.py': PYTHON, 'pkg/k.py': 'n = 1' }, 'pkg/k.py', 'n = 2'],
  [
    "a module that overtakes Python's own",
    'python',
    'a.py',
    { 'a.py': 'import os, colorsys\nos.system("SAVE")\nprint(getattr(colorsys, "n", 1))' },
    'colorsys.py',
    'n = 2',
  ],
  [
    'a Ruby module',
    'ruby',
    'a.rb',
    { 'a.rb': "require_relative 'k'\nsystem('SAVE')\nputs N", 'k.rb': 'N = 1' },
    'k.rb',
    'N = 2',
  ],
]) {
  test
    .skipIf(await lacks(language))
    .concurrent(`${what} that is saved in mid-run is judged as it was`, async () => {
      const { result } = await judgeWhileSaving(main, files, saved, next);
      expect(result.tests.map(({ verdict }) => verdict)).toEqual(['AC', 'WA']);
    });
}

test.concurrent("an error still names the user's file", async () => {
  const { test, folder } = await judgeWhileSaving(
    'a.sh',
    { 'a.sh': 'SAVE; echo "$0" >&2; exit 1' },
    'a.sh',
    '',
  );
  expect(test.stderr.trim()).toBe(join(folder, 'src', 'a.sh'));
});

test.concurrent('a saved module that no copy can stand in for leaves no verdict', async () => {
  const files = { 'a.sh': '. HERE/src/k.sh\nSAVE', 'k.sh': 'echo 1' };
  const { result, test } = await judgeWhileSaving('a.sh', files, 'k.sh', 'echo 2');
  expect([result.verdict, test.message]).toEqual([
    'JE',
    expect.stringContaining('k.sh was saved during the run'),
  ]);
});
