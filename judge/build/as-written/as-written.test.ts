import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, judge, judgeRun } from '../../dev/testing/cli.ts';
import { sh } from '../../dev/testing/packages.ts';
import { SUM_TEST } from '../../dev/testing/programs.ts';
import { lacksSandbox } from '../../dev/testing/sandbox.ts';
import { lacks } from '../../dev/testing/toolchains.ts';
import { twins } from '../../dev/testing/twins.ts';
import { missingLibrary } from '../../diagnose/missing-library.ts';
import { languageNamed, languageTable } from '../languages.ts';
import { findToolchain } from '../toolchain.ts';
import { isPython2 } from './python2.ts';

const [lacksC, lacksPython, noSandbox] = [await lacks('c'), await lacks('python'), await lacksSandbox()];
const printingK = (include: string) =>
  `${include}\nint printf(const char *, ...);\nint main() { printf("%d", K); }`;

await twins({
  'a header at the root of the repository': {
    language: 'c',
    files: { 'round/a/a.c': printingK('#include <k.h>'), 'k.h': '#define K @' },
    says: 'uses files from ./',
  },
  '-I and -D': {
    language: 'c',
    files: { 'a.c': printingK('#include <k.h>'), 'lib/k.h': '#define K (@ + NONE)' },
    flags: ['-Ilib', '-D', 'NONE=0'],
  },
  'a relative CPATH': {
    language: 'c',
    files: { 'a.c': printingK('#include <k.h>'), 'lib/k.h': '#define K @' },
    env: { CPATH: 'lib' },
  },
  '%I64d and __int64': {
    language: 'c',
    files: {
      'a.c':
        '#include <stdio.h>\nint main() { __int64 a = -1; scanf("%I64d", &a); printf("%I64d", (a << 40 >> 40) * @); }',
    },
    says: '%I64d',
  },
  'a Python package above, beside a file that is called as a standard module': {
    language: 'python',
    files: {
      'round/a.py': 'import heapq, kit.k\nprint(kit.k.K)',
      'kit/k.py': 'K = @',
      'heapq.py': 'exit(9)',
    },
    says: 'uses files from',
  },
  'a Perl module beside the script, and my $_': {
    language: 'perl',
    files: {
      'round/a.pl': 'use Mazer;\nsub k { my $_ = shift; $_ } print k(Mazer::k());',
      'round/Mazer.pm': 'package Mazer; sub k { @ } 1;',
    },
    says: 'local $_',
  },
  "Ruby's require of a neighbour": {
    language: 'ruby',
    files: { 'round/a.rb': "require './j'\nrequire 'k'\nputs J + K", 'round/j.rb': 'J = 0', 'k.rb': 'K = @' },
    says: 'uses files from',
  },
  NODE_PATH: {
    language: 'javascript',
    files: { 'a.js': "console.log(require('k'))", 'lib/k.js': 'module.exports = @' },
    env: { NODE_PATH: 'lib' },
  },
  "Codeforces' JavaScript": {
    language: 'javascript',
    files: {
      'a.js': "var n = readline().split(' '); write(''); if (readline() === undefined) print(n[0] * @);",
    },
    says: 'Codeforces',
  },
});

test.each([
  ['print "a"', true],
  ['if n: print n', true],
  ['for i in xrange(3): print(i)', true],
  ['for t in range(input()): print(t)', true],
  ['from __future__ import print_function\nprint(raw_input(), end="")', true],
  ['print (1)  # print x, xrange(2)\ns = "raw_input()"', false],
  ['xrange = range\nprint(xrange(2))', false],
  ['a, b = input().split()\nprint a', false],
  ['n = 1\nprint f"{n}"', false],
])('whether %j is Python 2: %s', (source, expected) => expect(isPython2(source)).toBe(expected));

describe.skipIf(lacksPython).concurrent('Python 2', async () => {
  const table = languageTable({ path: '', languages: {}, cacheLimitMb: 0 });
  const python = lacksPython ? '' : (await findToolchain(languageNamed(table, 'python'))).run[0];
  const old = (last: string) =>
    `import sys, half\na, b = map(int, raw_input().split())\ntry: sys.maxint\nexcept KeyError, e: pass\nprint ${last}`;
  function withTools(tools: Record<string, string>) {
    const folder = folderWith({
      ...SUM_TEST,
      ...tools,
      'a.py': old('half.of(7L)'),
      'b.py': old('a'),
      'half.py': 'of = lambda n: n / 2',
    });
    mkdirSync(join(folder, 'bin'), { recursive: true });
    symlinkSync(python, join(folder, 'bin/python3'));
    return (...args: string[]) => judgeRun(folder, args, { env: { PATH: join(folder, 'bin') } });
  }

  test('runs on a real one', async () => {
    const { result } = await withTools({ 'bin/python2': sh('echo 3') })('b.py');
    expect(result).toMatchObject({
      verdict: 'AC',
      language: 'Python 2',
      assumptions: [expect.stringContaining('--lang')],
    });
  });

  test('is imitated where there is none, and then only an AC counts', async () => {
    const { results } = await withTools({})('a.py', 'b.py');
    expect(results.map(({ verdict }) => verdict)).toEqual(['AC', 'JE']);
    expect(results[1].tests[0].message).toMatch(/It got WA .*install/);
  });

  test('is not imitated for a checker', async () => {
    const { result } = await withTools({})('a.py', '--checker', 'b.py');
    expect([result.verdict, result.message]).toEqual([
      'JE',
      expect.stringContaining('Python 2 was not found'),
    ]);
  });
});

test.skipIf(lacksPython || noSandbox)(
  'the sandbox shows a neighbour, and not the answer beside it',
  async () => {
    const folder = folderWith({
      ...SUM_TEST,
      'round/a.py': 'import k\nprint(k.K)',
      'round/b.py': 'import k\nprint(open(k.__file__[:-4] + "1.out").read())',
      'k.py': 'K = 3',
    });
    const { results } = await judgeRun(folder, ['1.in', 'round/a.py', 'round/b.py', '--sandbox']);
    expect(results.map(({ verdict }) => verdict)).toEqual(['AC', 'RE']);
  },
);

test.skipIf(lacksC)('nothing is taken from above the repository', async () => {
  const folder = folderWith({
    ...SUM_TEST,
    'k.h': '#define K 3',
    'mine/.git/HEAD': '',
    'mine/a.c': printingK('#include "k.h"'),
  });
  const { result } = await judgeRun(folder, ['1.in', 'mine/a.c']);
  expect([result.verdict, result.message]).toEqual(['CE', expect.stringMatching(/k.h was not found.* -I/)]);
});

test.skipIf(lacksC)("the compiler's warnings are shown after a failure, also from the cache", async () => {
  const source =
    '#include <stdio.h>\nint main() { long long a = 0; scanf("%d", &a); printf("%lld", a + K); }';
  const folder = folderWith({ ...SUM_TEST, 'a.c': source });
  const report = async (value: number) => (await judge(folder, ['run', 'a.c', `-DK=${value}`])).stdout;
  expect(await report(2)).not.toContain('warning');
  for (const _ of [1, 2]) expect(await report(5)).toMatch(/^ +a\.c:2:\d+: warning: format/m);
});

test.each([
  ["ModuleNotFoundError: No module named 'sklearn'", 'python3 -m pip install scikit-learn'],
  ['✘ [ERROR] Could not resolve "lodash/fp"', 'npm install lodash'],
  ['✘ [ERROR] Could not resolve "./typo"', undefined],
  ['cannot load such file -- algorithms (LoadError)', 'gem install algorithms'],
  ["Can't locate A/B.pm in @INC (you may need to install the A::B module)", 'cpan A::B'],
  ['a.cpp:1:10: fatal error: boost/rational.hpp: No such file or directory', 'apt install libboost-dev'],
  ['A.java:3: error: package com.google.common.collect does not exist', 'apt install libguava-java'],
  ['a.go:3:8: cannot find package "github.com/a/b" in any of:', 'go get github.com/a/b'],
])('%j is put right by %s', (output, command) => expect(missingLibrary(output)?.command).toBe(command));

describe.concurrent("a folder's config", () => {
  const row = (value: number) => `languages:\n  shell:\n    environment: { K: ${value} }\n`;
  const files = { ...SUM_TEST, 'user/config.yaml': row(4), 'mine/main.sh': 'echo $K' };
  const verdictIn = async (
    more: Record<string, string>,
    from: string,
    solution = 'mine/main.sh',
    ...flags: string[]
  ) => {
    const folder = folderWith({ ...files, ...more });
    const args = [join(folder, '1.in'), join(folder, solution), ...flags];
    return (await judgeRun(join(folder, from), args, { env: { JUDGE_CONFIG: join(folder, 'user') } })).result
      .verdict;
  };

  test("overrides the user's, also from a folder below", async () => {
    expect(await verdictIn({ 'jamjudge.yaml': row(3) }, 'mine')).toBe('AC');
  });

  test.for([
    ['beside the solution', { 'mine/jamjudge.yaml': row(3) }, '.'],
    ['inside a solution that is a folder', { 'mine/jamjudge.yaml': row(3) }, 'mine', 'mine'],
    ['among submissions', { 'submissions/ann/jamjudge.yaml': row(3) }, 'submissions/ann'],
    ['in a package', { 'p/jamjudge.yaml': row(3), 'p/data/secret/1.in': '' }, 'p'],
  ])('has no effect %s', async ([, ...args]) => expect(await verdictIn(...args)).toBe('WA'));

  test.skipIf(noSandbox)('has no effect under the sandbox', async () => {
    expect(await verdictIn({ 'jamjudge.yaml': row(3) }, '.', undefined, '--sandbox')).toBe('WA');
  });

  test.skipIf(lacksC)('may name folders from its own place and from the home folder', async () => {
    const folder = folderWith({
      'round/1.in': '',
      'round/1.out': '3',
      'round/a.c': printingK('#include <j.h>\n#include <k.h>'),
      'mylib/j.h': '#define J 1',
      'home/lib/k.h': '#define K J + 2',
      'jamjudge.yaml': 'languages:\n  c:\n    compile: cc -I mylib -I~/lib {sources} -o {out}/main\n',
    });
    const { result } = await judgeRun(join(folder, 'round'), ['a.c'], {
      env: { HOME: join(folder, 'home') },
    });
    expect([result.message, result.verdict]).toEqual([null, 'AC']);
  });
});
