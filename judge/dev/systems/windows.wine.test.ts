import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, REPOSITORY, writeFiles } from '../testing/cli.ts';
import { eventually, processesMentioning } from '../testing/processes.ts';
import { SUM_TEST } from '../testing/programs.ts';
import {
  GCC,
  judgeOnWindows,
  onDriveZ,
  PYTHON,
  runOnWindows,
  startOnWindows,
  USER_FOLDER,
  windowsFolder,
} from './wine.ts';

const ACTOR = readFileSync(join(import.meta.dirname, 'actor.c'), 'utf8');
const SUM_PY = 'print(sum(map(int, input().split())))';
const SUM_JS = "const [a, b] = require('fs').readFileSync(0, 'utf8').split(' '); console.log(+a + +b)";
const LIMITS = ['-t', '20', '-m', '256', '--output-limit', '1'];

const testsFor = (roles: string[]) =>
  Object.fromEntries(
    roles.flatMap((role) => [
      [`${role}.in`, role],
      [`${role}.out`, 'ok\n'],
    ]),
  );
const verdicts = ({ results }) => results.map((result) => result.verdict);
const scratchFolders = () =>
  readdirSync(join(USER_FOLDER, 'Temp')).filter((name) => name.startsWith('jamjudge'));

describe('in short', () => {
  test("doctor builds the supervisor with MinGW, and finds that Wine's CPU time is not to be trusted", async () => {
    const { stdout } = await judgeOnWindows(windowsFolder({}), ['doctor']);
    expect(stdout).toMatch(/missing +CPU time limit +\d+ ms was measured as 0.0 ms, so time is wall time/);
    expect(stdout).toMatch(/ok +memory limit +48 MB was measured as/);
    expect(stdout).toMatch(/ok +ending children/);
    expect(stdout).toMatch(/missing +rust .*winget install/);
    expect(stdout).toMatch(/cache +C:\\users\\José K\\AppData\\Local\\jamjudge\\Cache\n/);
  });

  test('each way to behave gets its verdict, and nothing is left behind', async () => {
    const expected = {
      right: 'AC',
      wrong: 'WA',
      null: 'RE 0xC0000005, access violation',
      divide: 'RE 0xC0000094, integer division by zero',
      overflow: 'RE 0xC00000FD, stack overflow',
      exit: 'RE exit code -1',
      eat: 'MLE',
      'hungry-child': 'MLE',
      sparse: 'AC',
      deep: 'AC',
      flood: 'OLE',
      chatter: 'AC',
      'leave-child': 'AC',
      litter: 'AC',
      look: 'AC',
    };
    const folder = windowsFolder({ ...testsFor(Object.keys(expected)), 'actor é.c': ACTOR });
    const { results } = await runOnWindows(folder, ['actor é.c', ...LIMITS]);
    const found = results[0].tests.map(({ name, verdict, message }) => [
      name,
      `${verdict} ${message}`.slice(0, expected[name].length),
    ]);
    expect(Object.fromEntries(found), results[0].message).toEqual(expected);
    expect([...processesMentioning('left-behind'), ...scratchFolders()]).toEqual([]);

    // It would end before a wall clock of twice the limit plus a second, so a CPU time of 0 must not decide.
    writeFiles(folder, testsFor(['overtime']));
    const late = await runOnWindows(folder, ['overtime.in', 'actor é.c', '-t', '3']);
    expect(late.results[0].tests).toMatchObject([{ verdict: 'TLE', cpuMs: null }]);
  });

  test.for([[[]], [['--transcript', 'talk é.txt']]])('an interactive problem, with %j', async ([flags]) => {
    const folder = windowsFolder({
      '1.in': '',
      'judge.c':
        '#include <stdio.h>\nint main() { int sum = 0; puts("1 2"); fflush(stdout); scanf("%d", &sum); return sum != 3; }',
      'right.c':
        '#include <stdio.h>\nint main() { int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a + b); }',
      'wrong.c':
        '#include <stdio.h>\n#include <windows.h>\nint main() { puts("4"); fflush(stdout); Sleep(25000); }',
      'crash.c': 'int main() { return 5; }',
    });
    const solutions = flags.length > 0 ? ['right.c'] : ['right.c', 'wrong.c', 'crash.c'];
    const ran = await runOnWindows(folder, ['1.in', ...solutions, '--interactor', 'judge.c', ...flags]);
    expect(verdicts(ran)).toEqual(['AC', 'WA', 'RE'].slice(0, solutions.length));
    if (flags.length > 0)
      expect(readFileSync(join(folder, 'talk é.txt'), 'utf8')).toMatch(/< 1 2\r?\n> 3\r?\n/);
  });

  test('--command goes through cmd, and a batch file runs', async () => {
    const folder = windowsFolder({
      '1.in': '',
      '1.out': '"a b"\nc',
      'say it.cmd': '@echo "a b"\r\n@echo c\r\n',
    });
    expect(verdicts(await runOnWindows(folder, ['--command', 'echo "a b"&& echo c']))).toEqual(['AC']);
    expect(verdicts(await runOnWindows(folder, ['say it.cmd']))).toEqual(['AC']);
  });
});

describe('at length', () => {
  // Wine's time is wall time, which a busy machine stretches.
  test('the bundled problems are accepted', { timeout: 900_000 }, async () => {
    const { results } = await runOnWindows(REPOSITORY, ['-t', '60']);
    const problems = readdirSync(join(REPOSITORY, 'problems')).filter((name) => !name.startsWith('_'));
    expect(results.map((result) => result.problem)).toEqual(problems);
    expect(results.filter((result) => result.verdict !== 'AC')).toEqual([]);
  });

  test("Python is found behind the Store's stub, and speaks UTF-8", async () => {
    const stubs = folderWith({ 'python.cmd': '@echo Python was not found 1>&2\r\n@exit /b 9009\r\n' });
    const folder = windowsFolder({
      '1.in': 'é ж\n',
      '1.out': 'É Ж\n',
      'a.py': 'print(input().upper())',
      'b.py': 'def',
    });
    expect(verdicts(await runOnWindows(folder, ['a.py', 'b.py'], { path: [stubs, PYTHON, GCC] }))).toEqual([
      'AC',
      'CE',
    ]);
    expect(verdicts(await runOnWindows(folder, ['a.py'], { path: [stubs, GCC] }))).toEqual(['JE']);
  });

  test.for([
    ['is kept until a header changes', folderWith, null],
    ['is made each time under a path with an accent, which MinGW garbles', windowsFolder, expect.any(Number)],
  ])('a C++ build %s', { timeout: 400_000 }, async ([, makeFolder, buildMs]) => {
    const source =
      '#include <bits/stdc++.h>\n#include "my lib/answer.h"\nint main() { std::cout << ANSWER; }';
    const folder = makeFolder({ ...SUM_TEST, 'a.cpp': source, 'my lib/answer.h': '#define ANSWER 3\n' });
    const run = async () => (await runOnWindows(folder, ['a.cpp'])).results[0];
    expect(await run()).toMatchObject({ verdict: 'AC', buildMs: expect.any(Number) });
    expect(await run()).toMatchObject({ verdict: 'AC', buildMs });
    writeFiles(folder, { 'my lib/answer.h': '#define ANSWER 4\n' });
    expect(await run()).toMatchObject({ verdict: 'WA' });
  });

  test('a stack trace points at a source on another drive, and a folder is named as it is on the disk', async () => {
    const folder = windowsFolder({
      'Sum/1.in': '',
      'Sum/1.out': '3',
      'boom.ts': '\nthrow new Error("x" as string)',
    });
    const { stdout } = await judgeOnWindows(folder, ['run', 'SUM', 'boom.ts']);
    expect(stdout).toMatch(/^Sum {2}boom.ts/m);
    expect(stdout).toContain('(boom.ts:2:7)\n');
  });

  test('named files are read and written', async () => {
    const folder = windowsFolder({
      ...SUM_TEST,
      'a.py': 'open("out.txt", "w").write(str(sum(map(int, open("in.txt").read().split()))))',
    });
    const flags = ['--input-file', 'in.txt', '--output-file', 'out.txt'];
    expect(verdicts(await runOnWindows(folder, ['a.py', ...flags]))).toEqual(['AC']);
  });

  test('an interactor that closes its output ends the input of the solution', async () => {
    const folder = windowsFolder({
      '1.in': '',
      'judge.c':
        '#include <stdio.h>\nint main() { int sum; puts("1 2"); fclose(stdout); scanf("%d", &sum); return sum != 3; }',
      'a.c':
        '#include <stdio.h>\nint main() { int n, sum = 0; while (scanf("%d", &n) == 1) sum += n; printf("%d\\n", sum); }',
    });
    expect(verdicts(await runOnWindows(folder, ['1.in', 'a.c', '--interactor', 'judge.c']))).toEqual(['AC']);
  });

  test('a judge that is killed takes its programs and its scratch folder along', async () => {
    const source = ACTOR.replace('Sleep(300)', 'Sleep(25000)');
    const folder = windowsFolder({ ...testsFor(['right', 'leave-child']), 'a.c': source });
    expect(verdicts(await runOnWindows(folder, ['right.in', 'a.c']))).toEqual(['AC']);
    const { running } = startOnWindows(folder, ['run', 'leave-child.in', 'a.c', '-t', '30']);
    await eventually(() => expect(processesMentioning('left-behind')).not.toEqual([]));
    running.kill('SIGKILL');
    await eventually(() => expect([...processesMentioning('left-behind'), ...scratchFolders()]).toEqual([]));
  });

  test('with no compiler, Node starts programs itself', async () => {
    const folder = windowsFolder({
      ...SUM_TEST,
      'a.js': SUM_JS,
      'b.py': SUM_PY,
      'c.js': 'for (const end = Date.now() + 20000; Date.now() < end; );',
    });
    const options = { path: [PYTHON], env: { JUDGE_CACHE: onDriveZ(join(folder, 'cache')) } };
    const ran = await runOnWindows(folder, ['a.js', 'b.py', 'c.js', '-t', '5'], options);
    expect([verdicts(ran), ran.stderr]).toEqual([
      ['AC', 'AC', 'TLE'],
      expect.stringContaining('No C compiler'),
    ]);
    writeFiles(folder, { '1.out': '"a b"' });
    expect(verdicts(await runOnWindows(folder, ['--command', 'echo "a b"'], options))).toEqual(['AC']);
  });
});
