import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { folderWith, JUDGE, judge, judgeRun, REPOSITORY } from '../dev/testing/cli.ts';
import { casesText, SUM_SH, SUM_TEST } from '../dev/testing/programs.ts';
import { COMMANDS } from './commands.ts';
import { fullParse } from './full-parse.ts';
import { quickParse } from './quick-parse.ts';

const empty = folderWith();

test.each([
  ['run', 'p', '007', '-t', '2', '--set', 'a', '-s', 'b', '--json', '--command=a -b', '--', '-odd'],
  ['run', '--jobs', '1', '--jobs', '2', '--debug', 'true.c'],
  ['exec', 'a.c', '--debug', '--', '--explain', '1e3', '--'],
  ['check', 'a', '-', '--tolerance', '1e-6'],
])('both parsers read %j alike', async (...args) => {
  const { command, parsed } = await fullParse(args);
  expect(quickParse(command, args.slice(1))).toEqual(parsed);
});

test("every command's examples are command lines that it accepts", async () => {
  for (const [name, { load }] of COMMANDS) {
    const { examples } = (await load()).command;
    expect(examples.length, name).toBeGreaterThan(0);
    for (const [line] of examples) {
      const words = line.replace(/ [<>|] .*/, '').match(/'[^']*'|"[^"]*"|\S+/g);
      expect(await fullParse(words), line).toBeDefined();
    }
  }
});

describe.concurrent('usage', () => {
  test.for([
    [['rnu'], 'Did you mean run?'],
    [['test', 'a.py'], 'Did you mean judge run a.py?'],
    [['exec', 'a.py', '--draw'], 'go after --'],
    [['run', '--tmie-limit', '2'], 'Did you mean --time-limit?'],
    [['run', '--time-limit'], 'time-limit'],
    [['run', '-t', 'soon'], '--time-limit takes a time such as 2, 2s or 500ms'],
    [['run', '--jobs', '0'], '--jobs takes a whole number from 1 to 256'],
    [['check', 'one'], 'Usage: judge check <expected> <actual>'],
  ])('%j is exit 2 with a way out', async ([args, message]) => {
    expect(await judge(empty, args)).toMatchObject({
      exitCode: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });

  test('--help lists flags and examples', async () => {
    expect((await judge(empty, ['run', '--help'])).stdout).toMatch(
      /--time-limit.*Examples:\n +judge run a\.cpp/s,
    );
  });

  test('bash completes commands, flags and slugs', async () => {
    const folder = folderWith({ judge: `#!/bin/sh\nexec "${process.execPath}" "${JUDGE}" "$@"\n` });
    const script = `source <(judge completion)
      complete_at_end() { COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _judge_yargs_completions; echo "\${COMPREPLY[*]}"; }
      complete_at_end judge ver; complete_at_end judge run --tim; complete_at_end judge run alw`;
    const { stdout } = await execa('bash', ['-c', script], {
      cwd: REPOSITORY,
      env: { PATH: `${folder}:${process.env.PATH}` },
    });
    expect(stdout).toBe('verify\n--time-limit\nalways-turn-left');
  });
});

describe.concurrent('the report', () => {
  test('in JSON has the fields that scripts rely on', async () => {
    const files = {
      'large.in': '',
      'large.out': casesText(100, () => 229),
      'got.txt': casesText(100, (number) => (number === 57 ? 228 : 229)),
    };
    const { stdout, exitCode } = await judge(folderWith(files), [
      'run',
      '--command',
      'cat got.txt',
      '-t',
      '20',
      '--json',
    ]);
    expect(exitCode).toBe(1);
    const figure = expect.any(Number);
    const large = {
      name: 'large',
      verdict: 'WA',
      message: 'Case #57: expected 229, got 228',
      cpuMs: figure,
      wallMs: figure,
      memoryMb: figure,
      timeLimitMs: 20000,
      cases: { total: 100, failed: [57] },
    };
    expect(JSON.parse(stdout)).toMatchObject({
      schema: 1,
      results: [{ solution: 'cat got.txt', verdict: 'WA', score: null, complete: true, tests: [large] }],
    });
  });

  test('keeps the order of the tests, however they finish', async () => {
    const files = {
      '1.in': '0.4',
      '1.out': '3',
      '2.in': '0',
      '2.out': '4',
      '10.in': '0',
      '10.out': '3',
      'a.sh': 'read t; sleep $t; echo 3',
    };
    const { stdout } = await judge(folderWith(files), ['run', 'a.sh', '--jobs', '3']);
    expect(stdout).toMatch(/AC +1 .*WA +2 .*AC +10 .*WA +wrong answer, 2\/3 tests/s);
  });

  test("spells out a solution's control characters, and is plain in a pipe or under NO_COLOR", async () => {
    const folder = folderWith({
      ...SUM_TEST,
      'a.sh': "printf '\\033[2J\\377\\302\\233'; printf '\\033]0;x\\007' >&2",
    });
    const { stdout } = await judge(folder, ['run', 'a.sh', '--stderr'], {
      env: { FORCE_COLOR: '1', NO_COLOR: '1' },
    });
    expect(stdout).toContain('got \\x1B[2J\\xFF\\x9B');
    expect(stdout).toContain('\\x1B]0;x\\x07');
    expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
    expect((await judge(folder, ['run', 'a.sh'], { env: { FORCE_COLOR: '1' } })).stdout).toContain(
      '\x1b[31m',
    );
  });

  test('of one wrong line in 50 MB is short', async () => {
    const lines = (middle: string) =>
      `${'0123456789 abcdefghi\n'.repeat(1_250_000)}${middle}\n`.concat(
        '0123456789 abcdefghi\n'.repeat(1_250_000),
      );
    const folder = folderWith({ '1.in': lines('wrong'), '1.out': lines('right') });
    const { test: ran } = await judgeRun(folder, ['--command', 'cat']);
    expect(ran.message).toBe('Line 1250001: expected right, got wrong');
    const { excerpts, ...failure } = ran;
    expect(JSON.stringify(failure).length).toBeLessThan(1000);
    expect(JSON.stringify(excerpts).length).toBeLessThan(2000);
  });
});

describe.concurrent('judge check', () => {
  const folder = folderWith({
    a: 'Case #1: 0.5\nCase #2: 1\n',
    b: Buffer.from('\ufeffCase #1: 0.5000001\r\nCase #2: 1', 'utf16le'),
  });

  test('compares two files, with or without a tolerance', async () => {
    expect(await judge(folder, ['check', 'a', 'b'])).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining('WA  1/2 cases'),
    });
    const { stdout, exitCode } = await judge(folder, ['check', 'a', 'b', '--tolerance', '1e-6', '--json']);
    expect([exitCode, JSON.parse(stdout)]).toEqual([
      0,
      { schema: 1, verdict: 'AC', message: null, cases: { total: 2, failed: [] } },
    ]);
  });

  test('reads stdin, and names a file that it cannot read', async () => {
    expect((await judge(folder, ['check', 'a', '-'], { input: 'case #1: 0.5\ncase #2: 1' })).exitCode).toBe(
      0,
    );
    expect(await judge(folder, ['check', 'a', 'gone'])).toMatchObject({
      exitCode: 2,
      stderr: 'Cannot read gone: it does not exist.\n',
    });
  });
});

test.concurrent("judge exec passes on stdin, arguments and the program's exit code", async () => {
  const folder = folderWith({ 'a.sh': `${SUM_SH}echo "$1" >&2; exit 7` });
  expect(await judge(folder, ['exec', 'a.sh', '--', '--help me'], { input: '1 2\n' })).toMatchObject({
    stdout: '3\n',
    stderr: '--help me\n',
    exitCode: 7,
  });
});

test.concurrent('the library judges as the command does', async () => {
  const script = `import { run } from ${JSON.stringify(join(REPOSITORY, 'dist/index.js'))};
    const events = [];
    const [result] = await run({ targets: ['a.sh'] }, (event) => events.push(event.type));
    console.log(result.verdict, events.filter((type) => type !== 'progress').join());`;
  const { stdout } = await execa(process.execPath, ['main.mjs'], {
    cwd: folderWith({ ...SUM_TEST, 'a.sh': SUM_SH, 'main.mjs': script }),
  });
  expect(stdout).toBe('AC start,test-start,test,result');
});

test('a long run prints each test once and in order, and ends by naming the first that failed', async () => {
  const numbers = Array.from({ length: 40 }, (_, at) => at + 1);
  const tests = numbers.flatMap((number) => [
    [`${number}.in`, `${number} 0\n`],
    [`${number}.out`, `${number % 17 === 0 ? 0 : number}\n`],
  ]);
  const { stdout } = await judge(folderWith({ ...Object.fromEntries(tests), 'a.sh': SUM_SH }), [
    'run',
    'a.sh',
  ]);
  expect(stdout.match(/(?<=^ {2}(AC|WA) +)\d+/gm).map(Number)).toEqual(numbers);
  expect(stdout.trimEnd().split('\n').at(-1)).toMatch(/^WA .* 17$/);
});
