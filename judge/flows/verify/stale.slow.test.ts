import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, judge, writeFiles } from '../../dev/testing/cli.ts';
import { type Files, LEGACY, sh } from '../../dev/testing/packages.ts';
import { lacks } from '../../dev/testing/toolchains.ts';

const MODERN = 'problem_format_version: 2025-09\n';
const limited = (seconds: number) => ({ 'problem.yaml': `${MODERN}limits: { time_limit: ${seconds} }` });
const DERIVED = { 'problem.yaml': `${MODERN}limits: { time_resolution: 0.2 }` };

/** A package, and a function that verifies it after an edit. Its tests are its own, so it shares no results. */
function packageWith(files: Files, env = {}) {
  const folder = folderWith();
  const data = { 'data/secret/1.in': `${folder}\n`, 'data/secret/1.ans': `${folder}\n` };
  writeFiles(folder, { ...limited(5), ...data, 'submissions/accepted/echo': sh('cat'), ...files });
  return async (edit: Files = {}, ...flags: string[]) => {
    const { stdout } = await judge(writeFiles(folder, edit), ['verify', '--json', ...flags], { env });
    const { findings, jobs } = JSON.parse(stdout);
    const faults = findings.filter(({ status }) => status === 'failed' || status === 'unknown');
    return { faults: faults.map(({ topic }) => topic), ...jobs };
  };
}

const CHECKER = { 'output_validator/check': sh('cmp -s - "$2" && exit 42; exit 43') };
const VALIDATOR = { 'input_validators/valid': sh('grep -q / && exit 42; exit 43') };

test('only what an edit touches runs again, and all with --fresh', async () => {
  const after = packageWith({ ...CHECKER, ...VALIDATOR, 'submissions/wrong_answer/no': sh('echo no') });
  const { run: all } = await after();
  expect(await after()).toEqual({ faults: [], run: 0, stored: all });
  expect(await after({ 'submissions/wrong_answer/no': sh('echo not') })).toMatchObject({
    faults: [],
    run: 1,
  });
  expect(await after({}, '--fresh')).toEqual({ faults: [], run: all, stored: 0 });
});

test('the report says that stored results were used', async () => {
  const folder = folderWith({ ...limited(5), 'data/secret/1.in': '1\n', 'data/secret/1.ans': '1\n' });
  writeFiles(folder, { 'submissions/accepted/echo': sh(`cat # ${folder}`) });
  expect((await judge(folder, ['verify'])).stdout).not.toContain('--fresh');
  expect((await judge(folder, ['verify'])).stdout).toContain('--fresh');
});

describe.concurrent('a stored result ends with an edit of', () => {
  test.each([
    ['an input', { 'data/secret/1.in': 'x\n' }, ['inputs', 'attempt']],
    ['an answer', { 'data/secret/1.ans': 'x\n' }, ['attempt']],
    ['a solution', { 'submissions/accepted/echo': sh('echo no') }, ['attempt']],
    ['a validator', { 'input_validators/valid': sh('exit 43') }, ['inputs']],
    ['a checker that then rejects all', { 'output_validator/check': sh('exit 43') }, ['attempt']],
    ['a checker that then accepts all', { 'output_validator/check': sh('exit 42') }, ['checker']],
  ])('%s', async (_, edit, faults) => {
    const after = packageWith({ ...CHECKER, ...VALIDATOR });
    expect((await after()).faults).toEqual([]);
    expect((await after(edit)).faults).toEqual(faults);
  });

  test('a limit', async () => {
    const after = packageWith({ 'submissions/accepted/echo': sh('sleep 1.4; cat') });
    expect((await after()).faults).toEqual([]);
    expect((await after(limited(0.1))).faults).toEqual(['attempt']);
  });

  test("a validator's arguments", async () => {
    const after = packageWith({ 'input_validators/valid': sh('exit $((42 + $#))') });
    expect((await after()).faults).toEqual([]);
    const edit = { 'data/secret/test_group.yaml': 'input_validator_args: [strict]' };
    expect((await after(edit)).faults).toEqual(['inputs']);
  });

  test('a known output', async () => {
    const known = (output: string) => ({ 'data/invalid_output/1.out': output });
    const pair = { 'data/invalid_output/1.in': '/\n', 'data/invalid_output/1.ans': '/\n' };
    const after = packageWith({ ...CHECKER, ...pair, ...known('no\n') });
    expect((await after()).faults).toEqual([]);
    expect((await after(known('/\n'))).faults).toEqual(['checker']);
  });

  test('the data file of a checker or a validator', async () => {
    const code = 'int(open(os.path.dirname(__file__) + "/../code.txt").read())';
    const after = packageWith({
      'code.txt': '42',
      'input_validators/valid.py': `import os, sys\nsys.exit(${code})`,
      'output_validator/check.py': `import os, sys\nsys.exit(${code} if input() == open(sys.argv[2]).read().strip() else 43)`,
    });
    expect((await after()).faults).toEqual([]);
    expect((await after({ 'code.txt': '43' })).faults).toEqual(['inputs', 'attempt']);
  });

  test.for(['#include "../code.h"', '#define JOIN(x) #x\n#include JOIN(../code.h)'])(
    'the header of a checker or a validator, in %j',
    async (include, { skip }) => {
      skip(await lacks('c'));
      const after = packageWith({
        'code.h': '#define CODE 42',
        'input_validators/valid.c': `${include}\nint main(void) { return CODE; }`,
        'output_validator/check.c': `#include <stdio.h>\n${include}\nint main(void) { return getchar() == '/' ? CODE : 43; }`,
      });
      expect((await after()).faults).toEqual([]);
      expect((await after({ 'code.h': '#define CODE 43' })).faults).toEqual(['inputs', 'attempt']);
    },
  );

  test("a solution's data file", async () => {
    const table = 'submissions/accepted/table.txt';
    const after = packageWith({
      [table]: '',
      'submissions/accepted/a.py':
        'import os\nprint(input() + open(os.path.dirname(__file__) + "/table.txt").read())',
    });
    expect((await after()).faults).toEqual([]);
    expect((await after({ [table]: 'x' })).faults).toEqual(['attempt']);
  });

  test('a toolchain', async () => {
    const perl = (text: string) => ({ perl: sh(`case $1 in -*) exit 0;; esac; ${text}`) });
    const bin = folderWith(perl('cat'));
    const solution = { 'submissions/accepted/a.pl': '#!/usr/bin/env perl\nprint <STDIN>;' };
    const after = packageWith(solution, { PATH: `${bin}:${process.env.PATH}` });
    expect((await after()).faults).toEqual([]);
    expect((await after()).run).toBe(0);
    writeFiles(bin, perl('echo no'));
    expect((await after()).faults).toEqual(['attempt']);
  });
});

test('a file beside the checker that changes during the run spoils no verdict', async () => {
  const logging = sh('echo >> "$(dirname "$2")/../../calls.txt"; cmp -s - "$2" && exit 42; exit 43');
  const after = packageWith({ 'calls.txt': '', 'output_validator/check': logging });
  expect((await after()).faults).toEqual([]);
});

describe.skipIf(await lacks('c', 'perl'))('with times', () => {
  const spin = (seconds: number) => `perl -e '1 while (times)[0] + (times)[1] < ${seconds}'`;
  const slow = (seconds: number) => ({ 'submissions/time_limit_exceeded/slow': sh(`${spin(seconds)}; cat`) });

  test.each([
    ['a TLE', limited(0.2), 'accepted', 0.5, {}, ['attempt'], []],
    ['a thin margin', limited(0.4), 'accepted', 0.22, {}, ['time limit'], []],
    ['too long a derived limit', DERIVED, 'accepted', 0.25, slow(0.4), ['attempt'], []],
    [
      'a TLE that is only just one',
      limited(0.3),
      'time_limit_exceeded',
      0.32,
      {},
      ['time limit'],
      ['attempt'],
    ],
  ])('%s does not outlast the load that caused it', async (_, yaml, folder, seconds, more, loaded, calm) => {
    const load = join(folderWith({ load: '' }), 'load');
    const solution = sh(`test -e ${load} && ${spin(seconds)}; cat`);
    const after = packageWith({ ...yaml, ...more, [`submissions/${folder}/loaded`]: solution });
    expect((await after()).faults).toEqual(loaded);
    rmSync(load);
    expect((await after()).faults).toEqual(calm);
  });

  test('a TLE that is declared is kept, but does not prove a wider margin', async () => {
    const tests = [2, 3, 4].flatMap((n) => ['in', 'ans'].map((end) => [`data/secret/${n}.${end}`, `${n}\n`]));
    const after = packageWith({ ...limited(0.1), ...Object.fromEntries(tests), ...slow(0.25) });
    expect((await after()).faults).toEqual([]);
    expect(await after()).toMatchObject({ faults: [], run: 0 });
    const margin = (factor: number) => ({
      'problem.yaml': `${MODERN}limits: { time_limit: 0.1, time_multipliers: { time_limit_to_tle: ${factor} } }`,
    });
    expect((await after(margin(2))).faults).toEqual([]);
    expect((await after(margin(5))).faults).toEqual(['time limit']);
  });

  test('the runs that give the time limit are not repeated', async () => {
    const after = packageWith({ ...DERIVED, 'submissions/accepted/other': sh('cat -') });
    expect(await after()).toEqual({ faults: [], run: 2, stored: 0 });
    const edit = { 'submissions/accepted/other': sh('cat - -') };
    expect(await after(edit)).toEqual({ faults: [], run: 1, stored: 1 });
  });
});

describe('the tests after a failure', () => {
  const more = Object.fromEntries(
    [2, 3, 4, 5, 6, 7, 8, 9].flatMap((n) =>
      ['in', 'ans'].map((end) => [`data/secret/${n}.${end}`, `${n}\n`]),
    ),
  );
  // Its first line makes it a program of its own for each test, which shares no results.
  const wrongThenCrashing = (mark: string) => ({
    'submissions/accepted/echo': sh(`# ${mark}\ncat`),
    'submissions/wrong_answer/a': sh(`# ${mark}\nread word; [ "$word" != 9 ] || exit 1; echo no`),
  });

  test('are left out in a legacy package, also by the next verify', async () => {
    const after = packageWith({ 'problem.yaml': LEGACY, ...more, ...wrongThenCrashing('legacy') });
    expect(await after()).toEqual({ faults: [], run: 10, stored: 0 });
    expect(await after()).toEqual({ faults: [], run: 0, stored: 10 });
  });

  test('are run in a 2025-09 package, where they may break what is declared', async () => {
    const after = packageWith({ ...more, ...wrongThenCrashing('modern') });
    expect(await after()).toEqual({ faults: ['attempt'], run: 18, stored: 0 });
  });
});
