import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test, vi } from 'vitest';
import { folderWith, JUDGE, judge, judgeRun, writeFiles } from '../dev/testing/cli.ts';
import { LEFT_BY_AUTHOR, script, TESTS, USUAL } from '../dev/testing/file-programs.ts';
import { judgeIn, judgeMine, sh } from '../dev/testing/packages.ts';
import { lacksSandbox } from '../dev/testing/sandbox.ts';
import { run } from '../index.ts';
import { buildTracer } from '../process/tracing.ts';

const lacksTracer = (await buildTracer()) === null;
const noSandbox = await lacksSandbox();

const read = (...path) => readFileSync(join(...path), 'utf8');

const SHAPES = {
  'the usual names': USUAL,
  'files, and progress on stdout': 'read n <a.in; echo solving; echo $((RESULT)) >a.out',
  'a file, progress, and one more file': 'read n <input.txt; echo solving; echo $((RESULT)) >result.txt',
  'an old input whose name says nothing': 'read n <a.txt; echo $((RESULT))',
  'stdin, a blank line and a file': 'read n; echo; echo $((RESULT)) >output.txt',
  'an output whose name says nothing': 'read n; echo $((RESULT)) >b.txt',
  'a record of timings beside stdout': 'read n; echo $((n * 2)) >results.txt; echo $((RESULT))',
  'a log beside stdout': 'read n; echo $((n * 2)) >debug.log; echo $((RESULT))',
  'a problem named like a log': 'read n <time.in; echo solving; echo $((RESULT)) >time.out',
  'a problem named like a table': 'read n <primes.in; echo $((RESULT)) >primes.out',
  'computed names': 'name=B-large; read n <$name.in; echo $((RESULT)) >$name.out',
  'names of Windows': String.raw`read n <'E:\desktop\a.in'; echo $((RESULT)) >'C:/gcj/a.out'`,
  'a folder further up': 'read n <../data/a.in; echo $((RESULT)) >../data/a.out',
  "another machine's folders": 'read n </Users/x/A.in; echo $((RESULT)) >/Users/x/A.out',
  "a change to another machine's folder": `cd -P /Users/x/gcj; ${USUAL}`,
  "its source's own folder": 'read n <"$here/input.txt"; echo $((RESULT)) >"$here/output.txt"',
  'an input that it first looks for': '[ -f /Users/x/A.in ]; read n </Users/x/A.in; echo $((RESULT))',
  'an old input that replaces stdin': 'exec <a.txt; read n; echo $((RESULT))',
  'a data file, then the input': 'read zero <words.txt; read n <b.txt; echo $((RESULT + zero))',
  'stdin and a data file': 'read n; read zero <words.txt; echo $((RESULT + zero))',
  'a data file on another machine': 'read n; read zero </Users/x/words.txt; echo $((RESULT + zero))',
  'the first argument': '[ $# = 1 ]; read n <"$1"; echo $((RESULT))',
  'an output named after the argument': 'read n <"$1"; echo $((RESULT)) >"$1.out"',
  'two arguments': '[ $# = 2 ]; read n <"$1"; echo $((RESULT)) >"$2"',
};

async function judgeTwins(body, request = {}) {
  const mine = folderWith({ ...LEFT_BY_AUTHOR, right: script(body), wrong: script(body, 'n + 1') });
  const targets = [folderWith(TESTS), join(mine, 'right'), join(mine, 'wrong')];
  const results = await run({ ...request, targets });
  expect(results.map(({ tests }) => tests.map(({ verdict }) => verdict).join(' '))).toEqual([
    'AC AC',
    'AC WA',
  ]);
  expect(readdirSync(mine)).toHaveLength(6);
  for (const [name, content] of Object.entries(LEFT_BY_AUTHOR)) expect(read(mine, name)).toBe(content);
}

describe.skipIf(lacksTracer)('where the rules are unknown', () => {
  test('judges a solution that locks its folder', async () => {
    const cwd = folderWith({ ...TESTS, mine: script(`${USUAL}; chmod 555 .`) });
    // Permissions bind root only without this capability.
    const asUser = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];
    const [file, ...args] = [...asUser, process.execPath, JUDGE, 'run', 'tests', 'mine'];
    expect((await execa(file, args, { cwd })).stdout).toContain('accepted, 2/2');
  });

  test.each(Object.entries(SHAPES))('judges a solution and its wrong twin on %s', (_, body) =>
    judgeTwins(body),
  );

  test.skipIf(noSandbox).each(["another machine's folders", 'a data file, then the input', 'two arguments'])(
    'does so in the sandbox on %s',
    (shape) => judgeTwins(SHAPES[shape], { sandbox: true }),
  );

  test('warns once, and not of a solution that falls back on stdin', async () => {
    const guarded = script(
      'if [ -f input.txt ]; then exec <input.txt; fi; read n; echo $((RESULT))',
      'n + 2',
    );
    const folder = folderWith({ ...TESTS, mine: script(USUAL), guarded });
    const { notes, test } = await judgeIn(folder, 'mine');
    expect(notes).toHaveLength(1);
    expect(test.diagnostics).toMatchObject([
      { kind: 'files-used', use: { inputs: ['input.txt'], output: 'output.txt' }, isRuleKnown: false },
    ]);
    expect(await judgeIn(folder, 'guarded')).toMatchObject({ verdicts: 'WA WA', notes: [] });
  });

  test.each([
    ['read n; echo 7; echo $((RESULT)) >notes.txt', 'WA WA', 'notes.txt'],
    ['read n; echo solving; echo $((RESULT)) >a.out', 'WA WA', 'a.out'],
    ['read n <input.txt; echo 7; echo $((RESULT)) >notes.txt', 'JE JE', 'notes.txt'],
    ['read n <input.txt; echo $((RESULT)); echo 7 >results.txt', 'JE JE', 'stdout'],
    ['read n <input.txt; echo 7 >a.out; echo $((RESULT)) >b.out', 'JE JE', 'b.out'],
    ['read n <"$1"; echo 7; echo $((RESULT)) >b.txt; echo 7 >c.txt', 'JE JE', 'b.txt'],
    ['read n <"$1"; echo $((RESULT)); echo 7 >b.txt', 'JE JE', 'stdout'],
  ])('the answer does not choose the output of %s', async (body, verdicts, outputFile) => {
    const folder = folderWith({ ...TESTS, mine: script(body) });
    const first = await judgeIn(folder, 'mine');
    expect(first.verdicts).toBe(verdicts);
    const offered = first.test.diagnostics.flatMap(({ name, outputs }) => outputs ?? name ?? []);
    expect(offered).toContain(outputFile === 'stdout' ? null : outputFile);
    expect((await judgeIn(folder, 'mine', { inputFile: 'any', outputFile })).verdicts).toBe('AC AC');
  });

  test('gives a verdict where both outputs get the same', async () => {
    const mine = script('read n <input.txt; echo $((RESULT)); echo " $((RESULT))" >b.txt', 'n + 1');
    expect((await judgeMine({ ...TESTS, mine })).verdicts).toBe('AC WA');
  });

  test('a text file beside a solution that reads no input cannot pass for its answer', async () => {
    const folder = folderWith({ ...TESTS, 'a.txt': '2\n', mine: script('cat a.txt') });
    const { verdicts, tests } = await judgeIn(folder, 'mine');
    expect([verdicts, tests[0].diagnostics]).toEqual(['JE WA', [{ kind: 'input-unclear', name: 'a.txt' }]]);
    expect((await judgeIn(folder, 'mine', { inputFile: 'any' })).verdicts).toBe('WA WA');
    const noInput = { 'tests/1.in': '', 'tests/1.ans': '2\n', 'a.txt': '2\n', mine: read(folder, 'mine') };
    expect((await judgeMine(noInput, { inputFile: 'any' })).verdicts).toBe('AC');
  });

  test.each(['table.txt', '$(echo ubcmf | tr b-z a-y).txt', '$(echo data)/five.txt'])(
    'gives %s to the one test that opens it, whichever others run',
    async (name) => {
      const mine = script(`read n; if [ $n = 5 ]; then cat "${name}"; else echo 2; fi`);
      const folder = folderWith({ ...TESTS, 'table.txt': '10\n', 'data/five.txt': '10\n', mine });
      expect((await judgeIn(folder, 'mine')).verdicts).toBe('AC AC');
      expect((await judgeIn(folder, 'mine', { sets: ['2'] })).verdicts).toBe('AC');
    },
  );

  test.each(['read n', 'read n <input.txt'])('killing its own group after %s is a crash', async (start) => {
    expect((await judgeMine({ ...TESTS, mine: sh(`${start}; kill -9 0`) })).verdicts).toBe('RE RE');
  });

  test('traces every run of a solution that shows a sign of files, and none of any other', async () => {
    const tracedIn = async (end) => {
      const mine = sh(`grep -c 'TracerPid:.[1-9]' /proc/$$/status; read n; ${end}`);
      const answers = { 'tests/1.ans': '1\n', 'tests/2.ans': '1\n' };
      return (await judgeMine({ ...TESTS, ...answers, mine })).verdicts;
    };
    expect([await tracedIn(':'), await tracedIn(': >debug.log')]).toEqual(['WA WA', 'AC AC']);
  });

  test.each(['A.out', 'output.txt', 'tests/1.ans'])('never hands over the answer as %s', async (name) => {
    const mine = script(`read n; cat ${name}`);
    const { verdicts } = await judgeMine({ 'A.out': '2\n', 'output.txt': '2\n', ...TESTS, mine });
    expect(verdicts).toBe('RE RE');
  });

  test('takes no link for an output, and leaves the tests as they were', async () => {
    const folder = folderWith({
      ...TESTS,
      mine: script('echo >input.txt; ln -s "$here/tests/1.ans" output.txt'),
    });
    const { verdicts } = await judgeIn(folder, 'mine', { inputFile: 'input.txt', outputFile: 'output.txt' });
    expect([verdicts, read(folder, 'tests/1.in')]).toEqual(['WA WA', '1\n']);
  });

  test('holds a file to the output limit, and names a data file that is nowhere', async () => {
    const mine = script('read n; head -c 2000000 /dev/zero | tr "\\0" x >output.txt');
    expect((await judgeMine({ ...TESTS, mine }, { limits: { outputMb: 1 } })).verdicts).toBe('OLE OLE');
    const { test } = await judgeMine({ ...TESTS, mine: script('read n; cat words.txt') });
    expect(test.diagnostics).toContainEqual({
      kind: 'file-missing',
      name: 'words.txt',
      isBesideSource: false,
    });
  });
});

test.skipIf(lacksTracer || noSandbox)("a submission's data file is part of its stored result", async () => {
  const source = 'read n; read factor <factor.txt; echo $((n * factor))';
  const folder = folderWith({
    ...TESTS,
    'class/ann/tests/main.sh': source,
    'class/ann/tests/factor.txt': '2\n',
  });
  const graded = async () => {
    const { stdout } = await judge(folder, ['grade', 'tests', '--submissions', 'class', '--json']);
    return JSON.parse(stdout).results.map(({ verdict }) => verdict);
  };
  expect(await graded()).toEqual(['AC']);
  writeFiles(folder, { 'class/ann/tests/factor.txt': '3\n' });
  expect(await graded()).toEqual(['WA']);
});

test.each([
  'the usual names',
  'stdin and a data file',
  'a record of timings beside stdout',
  'a data file, then the input',
  'the first argument',
])('without the tracer, judges a solution and its wrong twin on %s', async (shape) => {
  vi.stubEnv('JUDGE_SUPERVISOR', 'posix');
  await judgeTwins(SHAPES[shape]).finally(vi.unstubAllEnvs);
});

describe('a solution that has read stdin and crashed gets no second run with an argument', () => {
  const mine = sh('[ $# = 0 ] || exec cat "$1"; read word; exit 1');
  const files = { '1.in': 'a\n', '1.out': 'a\n', 'mine.sh': mine };

  test.for([
    ['with the tracer', {}],
    ['without the tracer', { JUDGE_SUPERVISOR: 'posix' }],
    ['without the supervisor', { JUDGE_SUPERVISOR_FLAGS: '--no-such-flag' }],
  ])('%s', async ([, env]) => {
    const { result } = await judgeRun(folderWith(files), ['mine.sh', '--input-file', 'any'], { env });
    expect(result.verdict).toBe('RE');
  });
});
