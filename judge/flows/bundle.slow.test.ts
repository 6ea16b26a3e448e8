import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, judge } from '../dev/testing/cli.ts';
import { lacks } from '../dev/testing/toolchains.ts';

const TEST = { '1.in': '20\n', '1.out': '41\n' };

/** The bundle is judged in a folder of its own, so its exit code tells that it stands alone. */
async function bundled(source, files, args = [], env = {}) {
  const folder = folderWith({ ...TEST, ...files });
  return { folder, ...(await judge(folder, ['bundle', source, ...args], { env })) };
}

test.skipIf(await lacks('c'))('C: each header goes in once, where the compiler reads it', async () => {
  const config = 'languages: { c: { compile: "gcc -DLOCAL {sources} -o {out}/main" } }\n';
  const files = {
    'a.c': `#include <stdio.h>
#ifdef LOCAL
#include "lib/twice.h"
#include "debug.h"
#endif
#include "lib/odd.h" /* spans
  two lines */
#include "lib/../lib/twice.h"
#if __has_include(<atcoder/one>)
#include <atcoder/one>
#endif
int main() { int n; scanf("%d", &n); printf("%d\\n", odd(n) * ONE * FACTOR); }`,
    'debug.h': '#error only for my machine\n',
    'lib/odd.h':
      '\uFEFF#ifndef ODD\r\n#define ODD\r\n#include "twice.h"\r\nint odd(int n) { return twice(n) + 1; }\r\n#endif',
    'lib/twice.h': '#pragma once\n#include <stdlib.h>\nint twice(int n) { return 2 * abs(n); }\n',
    'é lib/atcoder/one': '#define ONE 1\n',
  };
  const env = { JUDGE_CONFIG: folderWith({ 'config.yaml': config }) };
  const { stdout, stderr, exitCode } = await bundled('a.c', files, ['-I', 'é lib', '-D', 'FACTOR=1'], env);
  expect(exitCode, stderr).toBe(0);
  expect(stdout.match(/int twice/g)).toHaveLength(1);
  expect(stdout).toContain('#include <stdlib.h>');
  expect(stdout).not.toContain('only for my machine');
  expect(stderr).toContain('debug.h is left out');
});

test.skipIf(await lacks('python'))(
  'Python: packages, relative imports and added folders keep their own names',
  async () => {
    const files = {
      'a.py': `"""Doc."""
from __future__ import annotations
import os, sys
sys.path.append(os.path.join(os.path.dirname(__file__), "more"))
import one
from lib.maths import odd
value = 0
print(odd.apply(int(input())) * one.value)`,
      'lib/maths/__init__.py': '',
      'lib/maths/odd.py':
        "from ..twice import value\ndef apply(n):\n    '''\\d'''\n    return value * n + len('\\n')\nif __name__ == '__main__':\n    print('no')",
      'lib/twice.py': 'value = 2',
      'more/one.py': 'value = 1',
      'unused.py': 'never = 1',
    };
    const { stdout, stderr, exitCode } = await bundled('a.py', files);
    expect(exitCode, stderr).toBe(0);
    expect(stdout).not.toContain('never');
  },
);

test.skipIf(await lacks('rust'))('Rust: modules in files, folders and stated paths', async () => {
  const files = {
    'a.rs': `// mod ghost;
mod lib;
#[path = "other/uno.rs"] pub mod one;
fn main() { let _ = ("mod ghost;", '{'); let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();
  println!("{}", lib::inner::twice::of(s.trim().parse().unwrap()) + one::ONE.trim().len()); }`,
    'lib/mod.rs': 'pub mod inner { pub mod twice; }',
    'lib/inner/twice.rs': 'pub fn of(n: usize) -> usize { n * include!("two.txt") } // no line end',
    'lib/inner/two.txt': '1 + 1',
    'other/uno.rs': 'pub const ONE: &str = include_str!("quote.txt");',
    'other/quote.txt': '"\n',
  };
  const { stderr, exitCode } = await bundled('a.rs', files);
  expect(exitCode, stderr).toBe(0);
});

const SCRIPT = {
  'a.ts':
    "import fs from 'node:fs';\nimport { odd } from './odd';\nconsole.log(odd(Number(fs.readFileSync(0, 'utf8'))));",
  'odd.ts': 'export const odd = (n: number) => 2 * n + 1;',
};

test('TypeScript gives JavaScript, in a file that replaces only an earlier bundle', async () => {
  const { folder, exitCode } = await bundled('a.ts', SCRIPT, ['-o', 'submit.js']);
  expect(exitCode).toBe(0);
  expect((await judge(folder, ['bundle', 'a.ts', '-o', 'submit.js'])).stdout).toContain('passes the tests');
  expect((await judge(folder, ['bundle', 'a.ts', '-o', 'odd.ts'])).exitCode).toBe(2);
  expect(readFileSync(join(folder, 'odd.ts'), 'utf8')).toBe(SCRIPT['odd.ts']);
});

test('a bundle that fails a test is not written, unless the tests are skipped', async () => {
  const { folder, exitCode } = await bundled('a.ts', { ...SCRIPT, '1.out': '0\n' }, ['-o', 'submit.js']);
  expect([exitCode, existsSync(join(folder, 'submit.js'))]).toEqual([1, false]);
  expect((await judge(folder, ['bundle', 'a.ts', '--skip-tests'])).stdout).toContain('2 * n + 1');
});
