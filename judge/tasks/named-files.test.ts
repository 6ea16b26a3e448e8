import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test, vi } from 'vitest';
import { folderWith, JUDGE, judge, writeFiles } from '../dev/testing/cli.ts';
import { echoTests, judgeIn, judgeMine, MODERN, sh } from '../dev/testing/packages.ts';
import { lacksSandbox } from '../dev/testing/sandbox.ts';
import { run } from '../index.ts';
import { buildTracer } from '../process/tracing.ts';

const lacksTracer = (await buildTracer()) === null;
const noSandbox = await lacksSandbox();

// The answer is twice the input.
const TESTS = { 'tests/1.in': '1\n', 'tests/1.ans': '2\n', 'tests/2.in': '5\n', 'tests/2.ans': '10\n' };
const KATTIS = {
  'problem.yaml': MODERN,
  ...echoTests({ 'secret/1': 'a', 'secret/2': 'b', 'secret/3': 'c' }),
};
const LEFT_BY_AUTHOR = { 'input.txt': '1\n', 'output.txt': '2\n', 'a.txt': '1\n', 'words.txt': '0\n' };

/** A script in which `$((RESULT))` is right, or wrong from the second test on. */
const script = (body, result = 'n * 2') => sh(`set -e; here=\${0%/*}\n${body.replaceAll('RESULT', result)}`);
const read = (...path) => readFileSync(join(...path), 'utf8');

const USUAL = 'read n <input.txt; echo $((RESULT)) >output.txt';
const SHAPES = {
  'the usual names': USUAL,
  'stdin, and a file beside progress on stdout': 'read n; echo solving; echo $((RESULT)) >a.out',
  'an output whose name says nothing': 'read n; echo solving; echo $((RESULT)) >b.txt',
  'a log beside stdout': 'read n; echo $((n * 2)) >debug.log; echo $((RESULT))',
  'computed names': 'name=B-large; read n <$name.in; echo $((RESULT)) >$name.out',
  'names of Windows': String.raw`read n <'E:\desktop\a.in'; echo $((RESULT)) >'C:/gcj/a.out'`,
  'a folder further up': 'read n <../data/a.in; echo $((RESULT)) >../data/a.out',
  "another machine's folders": 'read n </Users/x/A.in; echo $((RESULT)) >/Users/x/A.out',
  "a change to another machine's folder": `cd -P /Users/x/gcj; ${USUAL}`,
  "its source's own folder": 'read n <"$here/input.txt"; echo $((RESULT)) >"$here/output.txt"',
  'an input that it first looks for': '[ -f /Users/x/A.in ]; read n </Users/x/A.in; echo $((RESULT))',
  'an old input whose name says nothing': 'read n <a.txt; echo $((RESULT))',
  'a data file, then the input': 'read zero <words.txt; read n <a.txt; echo $((RESULT + zero))',
  'stdin and a data file': 'read n; read zero <words.txt; echo $((RESULT + zero))',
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
    const { notes } = await judgeIn(folder, 'mine');
    expect(notes).toEqual([
      expect.stringMatching(/mine opens files.*input\.txt.*output\.txt.*would reject it/s),
    ]);
    expect(await judgeIn(folder, 'guarded')).toMatchObject({ verdicts: 'WA WA', notes: [] });
  });

  test('runs a stdin solution once for each test, and learns of files once for all', async () => {
    const tests = [1, 2, 3, 4, 5, 6].flatMap((n) => [
      [`${n}.in`, `${n}\n`],
      [`${n}.ans`, `${2 * n}\n`],
    ]);
    const runsOf = async (body) => {
      const folder = folderWith(Object.fromEntries(tests));
      writeFiles(folder, { mine: script(`grep TracerPid /proc/$$/status >>"$here/runs"; ${body}`) });
      await judgeIn(folder, 'mine');
      return read(folder, 'runs')
        .match(/\d+/g)
        .map((tracer) => tracer !== '0');
    };
    // Two tests are under way at a time.
    expect(await runsOf('read n; echo 0')).toEqual([true, true, false, false, false, false]);
    expect(await runsOf(USUAL)).toEqual([true, true, true, false, false, false, false, false]);
  });

  test.each(['A.out', 'output.txt', 'tests/1.ans', 'notes.txt'])(
    'never hands over the answer as %s',
    async (name) => {
      const mine = script(`read n; cat ${name}`);
      const { verdicts } = await judgeMine({
        'A.out': '2\n',
        'output.txt': '2\n',
        'notes.txt': '2\r\n',
        ...TESTS,
        mine,
      });
      expect(verdicts).not.toContain('AC');
    },
  );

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
    expect(test.hints.join()).toContain('could not open words.txt');
  });
});

describe('where the problem states its files', () => {
  const stated = { ...TESTS, 'problem.yaml': 'input_file: sum.in\noutput_file: sum.out\n' };

  test('a solution must use them', async () => {
    const right = 'read n <sum.in; echo solving; echo $((RESULT)) >sum.out';
    const folder = folderWith({
      ...stated,
      right: script(right),
      wrong: script(right, 'n + 1'),
      streams: script('read n; echo $((RESULT))'),
      others: script(USUAL),
    });
    expect(await judgeIn(folder, 'right')).toMatchObject({ verdicts: 'AC AC', notes: [] });
    expect((await judgeIn(folder, 'wrong')).verdicts).toBe('AC WA');
    expect((await judgeIn(folder, 'streams')).test.hints.join()).toContain('must use sum.in and sum.out');
    expect((await judgeIn(folder, 'others')).test.hints.join()).toContain('--input-file input.txt');
  });

  test('problem.yaml can forbid files, and the command line allow them again', async () => {
    const folder = folderWith({ ...TESTS, 'problem.yaml': 'input_file: stdin\n', mine: script(USUAL) });
    expect((await judgeIn(folder, 'mine')).verdicts).toBe('RE RE');
    const named = await judgeIn(folder, 'mine', { inputFile: 'input.txt', outputFile: 'output.txt' });
    expect(named.verdicts).toBe('AC AC');
    expect((await judgeIn(folder, 'mine', { inputFile: 'any' })).verdicts).toBe('AC AC');
  });

  test.skipIf(lacksTracer)("a shell command gets them in place of the user's own", async () => {
    const folder = folderWith({ ...TESTS, ...LEFT_BY_AUTHOR });
    const flags = ['--input-file', 'input.txt', '--output-file', 'output.txt'];
    const { exitCode } = await judge(folder, [
      'run',
      'tests',
      '-c',
      USUAL.replace('RESULT', 'n * 2'),
      ...flags,
    ]);
    expect([exitCode, read(folder, 'input.txt'), read(folder, 'output.txt')]).toEqual([0, '1\n', '2\n']);
  });

  test.skipIf(lacksTracer)(
    'a stdin judge fails a solution, names its files, and spends no time limit',
    async () => {
      const mine = sh(
        'cat input.txt; exec <&- >output.txt; i=0; while [ $((i += 1)) -lt 9000000 ]; do :; done',
      );
      const { verdicts, tests } = await judgeMine({ ...KATTIS, mine });
      expect(verdicts).toBe('RE RE RE');
      expect(tests[2].message).toContain('went on without the input file');
      expect(tests[0].hints.join()).toContain('--input-file input.txt --output-file output.txt');
    },
  );
});

test.each(['the usual names', 'stdin and a data file', 'the first argument'])(
  'without the tracer, judges a solution and its wrong twin on %s',
  async (shape) => {
    vi.stubEnv('JUDGE_SUPERVISOR', 'posix');
    await judgeTwins(SHAPES[shape]).finally(vi.unstubAllEnvs);
  },
);
