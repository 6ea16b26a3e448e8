import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { folderWith, judge, judgeRun, REPOSITORY, writeFiles } from '../../dev/testing/cli.ts';
import { lacks } from '../../dev/testing/toolchains.ts';
import { isRunning } from '../../files/atomic.ts';
import { filesBelow, listFolder } from '../../files/listing.ts';

const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });
const source = (edit) => `#include <bits/stdc++.h>\nint main() { printf("%d", K); } // ${edit}`;
/** Takes the compiler a second or so. */
const SLOW = `constexpr long spin(long n) { long s = 0; while (n--) for (long b = 0; b < 999; b++) s += b; return s; }
static_assert(spin(500) > 0); static_assert(spin(501) > 0); static_assert(spin(502) > 0);`;

/** Keeps the background process from giving up its turn until there is a file `go`. */
const HOLD_END_OF_TURN = `const fs = require('node:fs'), { renameSync } = fs;
if (process.argv[1].includes('precompile')) fs.renameSync = (from, to) => {
  if (from.endsWith('turn')) {
    fs.writeFileSync(__dirname + '/held', '');
    for (let n = 0; n < 1000 && !fs.existsSync(__dirname + '/go'); n++) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  }
  renameSync(from, to);
};`;

/** A stand-in for the standard header keeps these tests short. */
function contestant(header = '') {
  const folder = folderWith({
    '1.in': '\n',
    '1.out': '3\n',
    'lib/bits/stdc++.h': `#include <stdio.h>\n#include <k.h>\n${header}`,
    'lib/k.h': '#define K 3',
  });
  const cache = join(folder, 'cache');
  const env = { JUDGE_CACHE: cache, CPLUS_INCLUDE_PATH: join(folder, 'lib') };
  const builds = () => listFolder(join(cache, 'builds')).folders.filter((name) => name.startsWith('header-'));
  return {
    folder,
    env,
    turn: join(cache, 'background', 'turn'),
    headers: () =>
      builds().filter((name) => filesBelow(join(cache, 'builds', name)).includes('bits/stdc++.h.gch')),
    async verdictOf(edit, ...flags) {
      writeFiles(folder, { 'a.cpp': source(edit) });
      return (await judgeRun(folder, ['1.in', 'a.cpp', ...flags], { env })).result.verdict;
    },
  };
}

/** The states of the compilers that write into this folder's cache: T is stopped. */
function compilerStates(folder) {
  return readdirSync('/proc').flatMap((pid) => {
    try {
      const command = readFileSync(`/proc/${pid}/cmdline`, 'utf8');
      if (!command.includes('cc1plus') || !command.includes(`${folder}/cache/builds`)) return [];
      return readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ')[2];
    } catch {
      return [];
    }
  });
}

describe.skipIf(process.platform !== 'linux' || (await lacks('cpp')))('the precompiled header', () => {
  test('is made after the first verdict, for each set of flags, and follows what it includes', async () => {
    const { folder, turn, headers, verdictOf } = contestant();
    expect([await verdictOf(1), await verdictOf(1, '-DLOCAL')]).toEqual(['AC', 'AC']);
    await eventually(() => expect([headers().length, existsSync(turn)]).toEqual([2, false]));
    expect(await verdictOf(2)).toBe('AC');
    expect(existsSync(turn)).toBe(false);
    writeFiles(folder, { 'lib/k.h': '#define K 4' });
    expect(await verdictOf(2)).toBe('WA');
  });

  test('is made for a command that ends just as the last turn does', async () => {
    const { folder, env, headers, verdictOf } = contestant();
    writeFiles(folder, { 'hold.cjs': HOLD_END_OF_TURN });
    env.NODE_OPTIONS = `--require ${join(folder, 'hold.cjs')}`;
    expect(await verdictOf(1)).toBe('AC');
    await eventually(() => expect(existsSync(join(folder, 'held'))).toBe(true));
    expect(await verdictOf(1, '-DLOCAL')).toBe('AC');
    writeFiles(folder, { go: '' });
    await eventually(() => expect(headers()).toHaveLength(2));
  });

  test('waits while a test runs, and a kill leaves no compiler and no half of it', async () => {
    const { folder, env, turn, headers, verdictOf } = contestant(SLOW);
    expect(await verdictOf(1)).toBe('AC');
    await eventually(() => expect(compilerStates(folder)).toHaveLength(1));
    // This stands for a timed run until the real one has started, so that the compiler cannot finish first.
    writeFiles(turn, { [`${process.pid}-1.run`]: '' });
    writeFiles(folder, {
      'wait.sh': `for _ in $(seq 400); do [ -e ${folder}/go ] || sleep 0.05; done; echo 3`,
    });
    const waiting = judgeRun(folder, ['1.in', 'wait.sh', '-t', '20', '--input-file', 'stdin'], { env });
    await eventually(() =>
      expect(listFolder(turn).files.filter((name) => name.endsWith('.run'))).toHaveLength(2),
    );
    rmSync(join(turn, `${process.pid}-1.run`));
    await new Promise((resolve) => setTimeout(resolve, 500));
    await eventually(() => expect(compilerStates(folder)).toEqual(['T']));

    process.kill(Number(listFolder(turn).folders[0]), 'SIGKILL');
    await eventually(() => expect(compilerStates(folder)).toEqual([]));
    expect(headers()).toEqual([]);
    writeFiles(folder, { go: '', 'lib/bits/stdc++.h': '#include <stdio.h>\n#include <k.h>' });
    expect((await waiting).result.verdict).toBe('AC');
    // It would stand still for runs that follow each other closely.
    const isMade = async () => expect([await verdictOf(1), headers().length]).toEqual(['AC', 1]);
    await vi.waitFor(isMade, { timeout: 60_000, interval: 2000 });
  });

  test('waits for a build, but not for ever', async () => {
    const { folder, turn, headers, verdictOf } = contestant(SLOW);
    expect(await verdictOf(1)).toBe('AC');
    writeFiles(turn, { [`${process.pid}-1.build`]: '' });
    await new Promise((resolve) => setTimeout(resolve, 1000));
    await eventually(() => expect(compilerStates(folder)).toEqual(['T']));
    await eventually(() => expect(headers()).toHaveLength(1));
  });

  test('ends with a program that stops its background work, and is taken up later', async () => {
    const { folder, env, turn, headers, verdictOf } = contestant(SLOW);
    writeFiles(folder, { 'a.cpp': source(1) });
    const script = `import * as judge from ${JSON.stringify(join(REPOSITORY, 'dist/index.js'))};
await judge.run({ targets: ['1.in', 'a.cpp'] });
process.stdin.on('end', judge.stopBackgroundWork).resume();`;
    const editor = execa('node', ['--input-type=module', '-e', script], { cwd: folder, env });
    await eventually(() => expect(compilerStates(folder)).toHaveLength(1));
    const holder = Number(listFolder(turn).folders[0]);
    editor.stdin.end();
    await editor;
    await eventually(() => expect([isRunning(holder), compilerStates(folder)]).toEqual([false, []]));
    expect(headers()).toEqual([]);
    expect(await verdictOf(1)).toBe('AC');
    await eventually(() => expect(headers()).toHaveLength(1));
  });

  test('is made by a command that builds many programs', async () => {
    const { folder, env, headers } = contestant();
    const edits = [...Array(4 * availableParallelism() + 1).keys()];
    const files = Object.fromEntries(edits.map((edit) => [`s${edit}.cpp`, source(edit)]));
    // With a file in its place, no background work can start.
    writeFiles(folder, { ...files, 'cache/background': '' });
    const { results } = await judgeRun(folder, ['1.in', ...Object.keys(files)], { env });
    expect(results.map(({ verdict }) => verdict)).toEqual(edits.map(() => 'AC'));
    expect(headers()).toHaveLength(1);
  });

  test('is made when judge listen starts', async () => {
    const { folder, env, headers } = contestant();
    const listening = judge(folder, ['listen', '--port', '0', '--lang', 'cpp'], { env });
    onTestFinished(() => void listening.kill());
    await eventually(() => expect(headers()).toHaveLength(1));
  });
});
