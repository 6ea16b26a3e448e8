import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { folderWith, judge, judgeRun } from '../../dev/testing/cli.ts';
import { eventually, processesMentioning } from '../../dev/testing/processes.ts';
import { cProgram, SUM_SH, SUM_TEST } from '../../dev/testing/programs.ts';
import { refusal } from '../../dev/testing/refusal.ts';
import { lacksSandbox } from '../../dev/testing/sandbox.ts';
import { filesBelow } from '../../files/listing.ts';
import { UnavailableError } from '../../model/errors.ts';
import { capturedText } from '../../model/measurement.ts';
import type { Execution } from '../executor.ts';
import { openPool, type Pool } from '../pool.ts';
import { runTool } from '../tools.ts';

const noSandbox = await lacksSandbox();
const LIMITS = { timeMs: 10_000, memoryMb: 256, outputMb: 1 };

const ACTOR = cProgram(
  `int n = argc > 2 ? atoi(argv[2]) : 0;
  switch (*argv[1]) {
    case 's': spin(n / 1000.0); break;
    case 'm': touch(n); break;
    case 'k': raise(n); break;
    case 'e': return n;
    case 'f': while (n--) if (fork() == 0) { sleep(10); _exit(0); } sleep(10); break;
    case 'l': return prlimit(1, RLIMIT_NOFILE, &(struct rlimit){0, 0}, 0) == 0;
    case 'v': return shmget(7, 64, IPC_CREAT | 0600) < 0;
    case 'p': return setpriority(PRIO_PROCESS, 1, 19) < 0;
    case 'c': return connect(socket(AF_INET, SOCK_STREAM, 0),
      (void *)&(struct sockaddr_in){AF_INET, htons(n), {htonl(INADDR_LOOPBACK)}}, 16) != 0;
  }`,
  '#include <netinet/in.h>\n#include <sys/resource.h>\n#include <sys/shm.h>',
);

describe.skipIf(noSandbox)('a confined program', () => {
  let ordinary: Pool;
  let confined: Pool;
  let actor: string;

  beforeAll(async () => {
    [ordinary, confined] = await Promise.all([false, true].map((sandbox) => openPool({ sandbox }, () => {})));
    const folder = folderWith({ 'actor.c': ACTOR });
    await runTool(['cc', '-w', '-D_GNU_SOURCE', 'actor.c', '-o', 'actor', '-pthread'], { folder });
    actor = join(folder, 'actor');
  });
  afterAll(() => Promise.all([ordinary.close(), confined.close()]));

  async function run(pool: Pool, command: string[], rest: Partial<Execution> = {}) {
    const program = {
      command,
      sources: [],
      reads: [actor],
    };
    const measured = await pool.use((executor) => executor.run({ program, limits: LIMITS, ...rest }));
    return { ...measured, said: capturedText(measured.stderr).trim() };
  }
  const shell = (pool: Pool, script: string, rest?: Partial<Execution>) =>
    run(pool, ['/bin/sh', '-c', script], rest);

  test.for([
    [['exit', '139'], { exitCode: 139, signal: null }],
    [['kill', '11'], { exitCode: null, signal: 'SIGSEGV' }],
    [['kill', '15'], { exitCode: null, signal: 'SIGTERM' }],
    [['spin', '9000'], { stoppedFor: 'cpu' }],
    [['memory', '400'], { stoppedFor: 'memory' }],
  ])('ends as it does outside: %j', async ([args, ending]) => {
    const limits = { ...LIMITS, timeMs: args[0] === 'spin' ? 100 : 10_000, memoryMb: 32 };
    for (const pool of [ordinary, confined]) {
      expect(await run(pool, [actor, ...args], { limits })).toMatchObject({ fault: null, ...ending });
    }
  });

  test('is charged its own time and memory alone', async () => {
    const [outside, inside] = await Promise.all(
      [ordinary, confined].map((pool) => run(pool, [actor, 'memory', '20'])),
    );
    expect(Math.abs(inside.memoryMb - outside.memoryMb)).toBeLessThan(1);
    expect((await run(confined, [actor, 'spin', '50'])).cpuMs).toBeGreaterThanOrEqual(50);
  });

  test('reads what it is given, and nothing beside it', async () => {
    const folder = folderWith({ given: 'given ', beside: 'beside' });
    const script = `cat ${folder}/given ${folder}/beside 2>/dev/null; echo more 2>/dev/null >> ${folder}/given`;
    const reads = [join(folder, 'given')];
    expect((await shell(confined, script, { reads })).said).toBe('given');
    expect((await shell(ordinary, script, { reads })).said).toBe('given beside');
  });

  test('is not started if the answer lies in a folder that it may read', async () => {
    const folder = folderWith({ 'own/1.out': '3' });
    const secret = join(folder, 'own/1.out');
    await expect(shell(confined, ':', { reads: [folder], secret })).rejects.toThrow(
      refusal('1.out', UnavailableError),
    );
    expect((await shell(confined, ':', { secret })).exitCode).toBe(0);
  });

  test('cannot alter its input through the descriptor', async () => {
    const input = join(folderWith({ input: 'kept' }), 'input');
    const script =
      'cat /dev/stdin; exec 2>/dev/null; echo changed > /proc/self/fd/0; chmod 600 /proc/self/fd/0';
    const state = () => [readFileSync(input, 'utf8'), statSync(input).mode];
    const before = state();
    expect((await shell(confined, script, { input })).said).toBe('kept');
    expect(state()).toEqual(before);
    await shell(ordinary, script, { input });
    expect(state()).not.toEqual(before);
  });

  test('cannot reach a listener on loopback', async () => {
    const server = createServer((socket) => socket.destroy());
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    const connect = async (pool: Pool) =>
      (await run(pool, [actor, 'connect', String(server.address().port)])).exitCode;
    expect([await connect(ordinary), await connect(confined)]).toEqual([0, 1]);
    server.close();
  });

  test('sees only itself and its keeper, and holds only its three streams', async () => {
    expect((await shell(confined, 'cd /proc; echo [0-9]*; exec ls self/fd/')).said).toBe('1 2\n0\n1\n2\n3');
  });

  test('can neither end, blind nor look into its keeper', async () => {
    const script =
      'for s in TERM INT HUP STOP KILL; do kill -s $s $PPID; done; sleep 0.05; head -c1 /proc/1/environ 2>/dev/null';
    expect(await shell(confined, script)).toMatchObject({ fault: null, exitCode: 1, said: '' });
    expect((await run(confined, [actor, 'limit'])).exitCode).toBe(0);
  });

  test('writes only to a temporary folder, which is bounded and gone by the next run', async () => {
    // In the working folder, as files elsewhere in /tmp would also break the memory limit.
    const fill = 'touch /tmp/1; for n in 1 2 3; do head -c 100000000 /dev/zero > $n || exit $n; done';
    expect(await shell(confined, fill)).toMatchObject({
      exitCode: 3,
      said: expect.stringContaining('No space'),
    });
    const places = '/dev /run/jamjudge $(cut -d " " -f 2 /proc/self/mounts)';
    const probe = `ls /tmp/1; for at in ${places}; do touch $at/new && echo $at; done`;
    expect((await shell(confined, `exec 2>/dev/null; ${probe}`)).said).toBe('/tmp');
  });

  test('shares a sandbox with the next test, unless it leaves a trace there', async () => {
    const folder = folderWith({ input: 'kept' });
    const [input, output] = [join(folder, 'input'), join(folder, 'output')];
    const printed = async (script: string) => {
      expect((await shell(confined, script, { input, output, isOneOfMany: true })).fault).toBeNull();
      return readFileSync(output, 'utf8');
    };
    // In a new sandbox the program is process 2.
    const isNew = async () => (await printed('echo $$')) === '2\n';
    const harmless = 'echo changed > /proc/self/fd/0; cat /dev/stdin; sleep 9 & exec ls /proc/self/fd/';
    expect(await printed(harmless)).toBe('kept0\n1\n2\n3\n');
    expect(await printed('cd /proc; set -- [0-9]*; echo $#')).toBe('2\n');
    expect(await isNew()).toBe(false);
    const inActor = ['v', 'p', 'connect 1'].map((deed) => `${actor} ${deed}`);
    for (const trace of [
      ': > file',
      'chmod 711 /tmp',
      'touch -d 2001-01-01 .',
      'mv $PWD /tmp/moved',
      ...inActor,
    ]) {
      await printed(trace);
      expect([trace, await isNew()]).toEqual([trace, true]);
    }
    await shell(confined, ':');
    expect(await isNew()).toBe(true);
  });

  test('shares a sandbox beside another, and finds its lent folder emptied', async () => {
    const folder = folderWith({ input: '' });
    const [input, lent] = [join(folder, 'input'), join(folder, 'lent')];
    const said = async (script: string, writes = [lent]) => {
      rmSync(lent, { recursive: true, force: true });
      mkdirSync(lent);
      return (await shell(confined, script, { input, writes, isOneOfMany: true })).said;
    };
    const isNew = async (writes?) => (await said('echo $$', writes)) === '2';
    await shell(confined, ':');
    expect([await isNew(), await isNew([]), await isNew(), await isNew([])]).toEqual([
      true,
      true,
      false,
      false,
    ]);
    await said(`mkdir -p ${lent}/a/b; echo kept > ${lent}/a/b/c; touch -d 2001-01-01 ${lent}`);
    expect(readFileSync(join(lent, 'a/b/c'), 'utf8')).toBe('kept\n');
    expect(await said(`ls -A ${lent}; find ${lent} -mtime +1`)).toBe('');
    expect(await isNew()).toBe(false);
    await said(`chmod 711 ${lent}`);
    expect(await isNew()).toBe(true);
  });

  test('is stopped when it starts too many processes', async () => {
    expect(
      await run(confined, [actor, 'fork', '600'], { limits: { ...LIMITS, memoryMb: 2048 } }),
    ).toMatchObject({ stoppedFor: 'tasks' });
  });

  test("finds the test's files in its working folder, and may change them", async () => {
    const filesFolder = folderWith({ 'data/words': 'one\n' });
    const { said } = await shell(confined, 'echo two >> data/words; cat data/words', { filesFolder });
    expect([said, readFileSync(join(filesFolder, 'data/words'), 'utf8')]).toEqual(['one\ntwo', 'one\n']);
  });

  test('hands back plain files, and no link that leads out', async () => {
    const folder = folderWith({ secret: 'secret', 'lent/old': '', 'lent/kept': '' });
    const lent = join(folder, 'lent');
    const script = `cd ${lent}; rm old; mkdir d; echo new > d/new; ln -s d/new down; chmod 0 d/new d
      ln -s ../secret up; ln -s ${folder}/secret absolute; mkfifo pipe`;
    expect(await shell(confined, script, { writes: [lent] })).toMatchObject({ fault: null, exitCode: 0 });
    expect(readdirSync(lent).sort()).toEqual(['d', 'down', 'kept']);
    expect(readFileSync(join(lent, 'down'), 'utf8')).toBe('new\n');
  });

  test('cannot hand back more than it had room for', async () => {
    const lent = folderWith();
    const script = `cd ${lent}; truncate -s 256M sparse`;
    expect((await shell(confined, script, { writes: [lent] })).stoppedFor).toBe('output');
    expect(filesBelow(lent)).toEqual([]);
  });
});

describe.skipIf(noSandbox).concurrent('judge run --sandbox', () => {
  /** Breaks, as a checker or an interactor, if it can see a file that is none of its business. */
  const peek = (...paths) => paths.map((path) => `[ -e "${path}" ] && exit 3\n`).join('');

  test.for([
    ['--checker', 'cmp -s "$2" "$3"'],
    ['--interactor', 'cat "$1"; read sum; [ "$sum" = "$(cat "$3")" ]'],
  ])('confines a %s, whose verdicts stay the same', async ([flag, script]) => {
    const elsewhere = join(folderWith({ 'private.txt': '' }), 'private.txt');
    const files = {
      '.keys/private.txt': '',
      'helper.sh': peek(elsewhere, '$(dirname "$1")/.keys/private.txt', '$(dirname "$1")/link.txt') + script,
      'a.sh': SUM_SH,
      'b.sh': 'echo 4',
      'c.sh': 'exit 5',
    };
    const folder = folderWith({ ...SUM_TEST, ...files });
    symlinkSync(elsewhere, join(folder, 'link.txt'));
    const { results } = await judgeRun(folder, ['a.sh', 'b.sh', 'c.sh', flag, 'helper.sh', '--sandbox']);
    expect(results.map((result) => result.verdict)).toEqual(['AC', 'WA', 'RE']);
    expect((await judgeRun(folder, ['a.sh', flag, 'helper.sh'])).result.verdict).toBe('JE');
  });

  test("passes on a checker module's reason", async () => {
    const folder = folderWith({
      ...SUM_TEST,
      'a.sh': SUM_SH,
      'check.ts': "export default () => 'too plain';",
    });
    const { test: ran } = await judgeRun(folder, ['a.sh', '--checker', 'check.ts', '--sandbox']);
    expect(ran).toMatchObject({ verdict: 'WA', message: 'too plain' });
  });

  test('leaves nothing behind when the judge is killed', async () => {
    const folder = folderWith({
      ...SUM_TEST,
      a: '#!/bin/sh\nsetsid sh -c "sleep 25; :" "$0-child" &\nsleep 25\n',
    });
    mkdirSync(join(folder, 'tmp'));
    const running = judge(folder, ['run', 'a', '--sandbox', '-t', '20'], {
      env: { TMPDIR: join(folder, 'tmp') },
    });
    await eventually(() => expect(processesMentioning(`${folder}/a-child`)).not.toEqual([]));
    running.kill('SIGKILL');
    await eventually(() =>
      expect([...processesMentioning(folder), ...readdirSync(join(folder, 'tmp'))]).toEqual([]),
    );
  });

  test('gives the later tests of a loose folder one sandbox', async () => {
    const tests = [1, 2, 3, 4, 5, 6].flatMap((n) => [
      [`${n}.in`, '1\n'],
      [`${n}.out`, 'shared\n'],
    ]);
    const script = 'read line; [ $$ -gt 9 ] && echo shared || { /bin/true; /bin/true; /bin/true; echo new; }';
    const folder = folderWith({ ...Object.fromEntries(tests), 'a.sh': script });
    const { result } = await judgeRun(folder, ['a.sh', '--sandbox', '--jobs', '1']);
    expect([result.tests[0].verdict, result.tests[5].verdict]).toEqual(['WA', 'AC']);
  });

  test('gives a checker the files of its own test alone, in one sandbox', async () => {
    const tests = [1, 2, 3, 4, 5, 6].flatMap((n) => [
      [`${n}.in`, `${n} 1\n`],
      [`${n}.out`, `${n === 5 ? 0 : n + 1}\n`],
    ]);
    const checker = `read a b < "$1"; cmp -s "$2" "$3" && exit
echo "case $a, new $(($$ == 2)), beside" $(ls "$(dirname "$3")") >&2; exit 1`;
    const folder = folderWith({ ...Object.fromEntries(tests), 'sum.sh': SUM_SH, 'check.sh': checker });
    const flags = ['--checker', 'check.sh', '--convention', 'testlib', '--sandbox', '--jobs', '1'];
    const { result } = await judgeRun(folder, ['.', 'sum.sh', ...flags]);
    expect(result.tests.map(({ verdict }) => verdict).join()).toBe('AC,AC,AC,AC,WA,AC');
    expect(result.tests[4].message).toContain('case 5, new 0, beside 5.in 5.out');
  });

  test("lets a checker find its data beside the test's input", async () => {
    const checker = `cmp -s "$2" "$(echo "$1" | sed 's/in$/hint/')" # 1.hint`;
    const files = {
      '1.in': '1 2\n',
      '1.out': 'any\n',
      '1.hint': '3\n',
      'sum.sh': SUM_SH,
      'check.sh': checker,
    };
    const flags = ['--checker', 'check.sh', '--convention', 'testlib', '--sandbox'];
    expect((await judgeRun(folderWith(files), ['.', 'sum.sh', ...flags])).result.verdict).toBe('AC');
  });

  test("keeps a solution's and a checker's sandboxes through many tests", async () => {
    const tests = Array.from({ length: 40 }, (_, n) => [
      [`${n}.in`, `${n} 1\n`],
      [`${n}.out`, `${n + 1}\n`],
    ]);
    const folder = folderWith({
      ...Object.fromEntries(tests.flat()),
      'sum.sh': SUM_SH,
      'check.sh': 'cmp "$2" "$3"',
    });
    const { result } = await judgeRun(folder, [
      '.',
      'sum.sh',
      '--checker',
      'check.sh',
      '--sandbox',
      '--jobs',
      '1',
    ]);
    expect(result.tests.map(({ verdict }) => verdict)).toEqual(Array(40).fill('AC'));
  });

  test('refuses a --command', async () => {
    const folder = folderWith(SUM_TEST);
    const { exitCode, error } = await judgeRun(folder, ['--command', 'touch ran', '--sandbox']);
    expect([exitCode, error]).toEqual([2, expect.stringContaining('Name a source file')]);
    expect(filesBelow(folder)).toEqual(['1.in', '1.out']);
  });

  test.for([
    [{}, /bwrap was not found.\s.*apt install bubblewrap/],
    [
      { bwrap: '#!/bin/sh\necho "bwrap: No permissions to create new namespace" >&2; exit 1' },
      /No permissions.*\s.*user namespaces/,
    ],
    [{ bwrap: '#!/bin/sh\necho "bwrap: Unknown option --disable-userns" >&2; exit 1' }, /0\.8 or later/],
  ])('runs nothing where it cannot be set up: %j', async ([tools, reason]) => {
    const folder = folderWith({ ...SUM_TEST, a: '#!/bin/sh\n: > "$0.ran"' });
    const env = { PATH: folderWith(tools) };
    const { exitCode, error } = await judgeRun(folder, ['a', '--sandbox'], { env });
    expect([exitCode, error]).toEqual([3, expect.stringMatching(reason)]);
    expect(filesBelow(folder)).not.toContain('a.ran');
    expect((await judge(folder, ['doctor'], { env })).stdout).toMatch(reason);
  });
});
