import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../dev/testing/cli.ts';
import { refusal } from '../../dev/testing/refusal.ts';
import { fileReplacedBy } from '../../katas/solution.ts';
import { katasAround, katasBelow } from './katas.ts';

const JS = 'function f() {}';
const MOCHA = 'it("a", () => Test.assertEquals(f(), 1));';
const PYTHON = 'def f(): pass';
const JUNIT = 'class KataTest { @Test void a() { Kata.f(); } }';

test.each([
  [{ 'kata.js': JS, 'kataTest.js': MOCHA, 'other.js': JS }, 'kata.js'],
  [{ 'index.js': JS, 'index.test.js': `const f = require('.');\n${MOCHA}` }, 'index.js'],
  [{ 'a.ts': JS, 'a.js': JS, 'a.spec.ts': `import { f } from './a';\n${MOCHA}` }, 'a.ts'],
  [{ 'mine.js': JS, 'utils.js': '', 'tests.js': `require('./utils');\n${MOCHA}` }, 'mine.js'],
  [{ 'a.js': JS, 'a.test.ts': `class Kata { static f() {} }\n${MOCHA}` }, 'a.test.ts'],
  [{ 'test.js': `${JS}\n${MOCHA}`, 'notes.js': 'const other = 1;' }, 'test.js'],
  [{ 'kata.py': `${PYTHON}\ntest.expect(1)`, 'test.py': 'from kata import f\ntest.expect(f())' }, 'kata.py'],
  [{ 'solution.py': '', 'test_solution.py': 'test.assert_equals(f(), 1)' }, 'solution.py'],
  [
    { 'k/x.py': PYTHON, 'tests/t/test_x.py': 'from k.x import f\nclass T(unittest.TestCase): pass' },
    'k/x.py',
  ],
  [{ 'main.rb': 'def f; end', 'spec.rb': "require_relative 'main'\ndescribe 'f' do\nend" }, 'main.rb'],
  [{ 'a.rb': 'def f; end\nTest.expect(f)', 'b.rb': '# Test.expect(f)' }, 'a.rb'],
  [
    { 'src/main/java/Kata.java': 'class Kata {}', 'src/test/java/KataTest.java': JUNIT },
    'src/main/java/Kata.java',
  ],
  [
    {
      'one.go': 'package a\nfunc F() {}',
      'cases_test.go': 'package a\nvar cases = 1',
      'other_test.go': 'package a\nfunc TestF(t *testing.T) { F(cases) }',
      'bonus_test.go': '// Optional.\n//go:build bonus\n\npackage a\nfunc TestG(t *testing.T) {}',
    },
    'one.go',
  ],
  [
    {
      'Cargo.toml': '[package]\nname = "a-b"',
      'src/lib.rs': '',
      'tests/x.rs': 'use a_b::*;\n#[test] fn t() {}',
    },
    'src/lib.rs',
  ],
  [{ 'a.h': '', 'a.cpp': '', 'checks.cpp': '#include "a.h"\nDescribe(a) {};' }, 'a.cpp'],
])('the one kata of %j has the solution %s', (files, solution) => {
  const folder = folderWith({ ...files, 'node_modules/x/test.js': MOCHA });
  expect(katasBelow(folder).map((kata) => relative(folder, kata.solution))).toEqual([solution]);
});

test('a program that checks itself is no kata, and tests that hold their solution take no other', () => {
  const folder = folderWith({
    'tool/runner.py': 'import sys\nassert len(sys.argv) > 1',
    'tool/a.js': "assert(require('fs').readFileSync(0));",
    'own/a.py': 'print(input())',
    'own/b.py': `${PYTHON}\nassert not f()`,
  });
  expect(katasBelow(folder).map(({ tests }) => relative(folder, tests))).toEqual([join('own', 'b.py')]);
  expect(katasAround(join(folder, 'own', 'a.py'))).toEqual([]);
});

test('a solution stands in for the file that the tests import, but not for their helper', () => {
  const folder = folderWith({
    'old.js': JS,
    'random.js': 'function pick() {}',
    'imports.js': `const { f } = require('./old');\n${MOCHA}`,
    'pasted.js': `const { pick } = require('./random');\n${MOCHA}`,
    'both.js': `${JS}\n${MOCHA}`,
    'new.js': JS,
  });
  const replaced = (tests) =>
    fileReplacedBy({ solution: join(folder, 'new.js'), tests: join(folder, tests) });
  expect([replaced('imports.js'), replaced('pasted.js')]).toEqual([join(folder, 'old.js'), undefined]);
  expect(() => replaced('both.js')).toThrow(refusal(/both\.js.*\bf\b/));
});
