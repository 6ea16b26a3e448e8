import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { folderWith, judgeRun } from '../../dev/testing/cli.ts';
import { hasJunit, succeeds, verdictsOf } from '../../dev/testing/katas.ts';
import { lacks } from '../../dev/testing/toolchains.ts';

const lacksHeader = async (name) => !(await succeeds('g++', '-E', '-xc++', '-include', name, '/dev/null'));

// Each solution gives 6 / n. Its tests pass, fail, and divide by zero.
const IN_C = 'int f(volatile int n) { return 6 / n; }';
const IN_GO = 'package kata\nfunc F(n int) int { return 6 / n }';
const KATAS = {
  Criterion: {
    isAbsent: await lacksHeader('criterion/criterion.h'),
    'solution.c': '#include <stdlib.h>\nint f(int n) { if (!n) exit(0); return 6 / n; }\nint main() {}',
    'tests.c': `#include <criterion/criterion.h>\nint f(int);
Test(s, passes) { cr_assert_eq(f(2), 3); }\nTest(s, fails) { cr_assert_eq(f(2), 4); }\nTest(s, throws) { cr_assert(f(0)); }`,
  },
  Igloo: {
    isAbsent: await lacksHeader('igloo/igloo_alt.h'),
    'solution.cpp': IN_C,
    'tests.cpp': `Describe(s) { It_Only(passes) { Assert::That(f(2), Equals(3)); }
It(fails) { Assert::That(f(2), Equals(4)); } It(throws) { Assert::That(f(0), Equals(4)); } };`,
  },
  Catch2: {
    isAbsent: await lacksHeader('catch2/catch.hpp'),
    'solution.cpp': IN_C,
    'tests.cpp': `#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>
TEST_CASE("passes") { CHECK(f(2) == 3); }\nTEST_CASE("fails") { CHECK(f(2) == 4); }\nTEST_CASE("throws") { CHECK(f(0)); }`,
  },
  "Go's testing": {
    isAbsent: await lacks('go'),
    'a.go': IN_GO,
    'cases_test.go': 'package kata\nvar (\n\twrong = 4\n)',
    'a_test.go': `package kata\nimport "testing"\nfunc Test_passes(t *testing.T) { if F(2) != 3 { t.Fail() } }
func TestAll(t *testing.T) { t.Run("fails", func(t *testing.T) { if F(2) != wrong { t.Error("no") } }) }
func Test_throws(t *testing.T) { F(0) }`,
  },
  Ginkgo: {
    isAbsent: !existsSync('/usr/share/gocode/src/github.com/onsi/gomega'),
    'solution.go': IN_GO,
    'tests.go': `package kata_test
import (\n. "github.com/onsi/ginkgo"\n. "github.com/onsi/gomega"\n. "codewarrior/kata"\n)
var _ = Describe("s", func() { FIt("passes", func() { Expect(F(2)).To(Equal(3)) })
It("fails", func() { Expect(F(2)).To(Equal(4)) }); It("throws", func() { F(0) }) })`,
  },
  Rust: {
    isAbsent: await lacks('rust'),
    'solution.rs': 'fn f(n: i32) -> i32 { 6 / n }',
    'tests.rs': `mod tests { use super::*; #[test] fn passes() { assert_eq!(f(2), 3) }
#[test] fn fails() { assert!(f(2) == 4, "no") } #[test] fn throws() { f(0); } }`,
  },
  NUnit: {
    isAbsent: !existsSync('/usr/lib/nunit/nunit-console.exe'),
    'Kata.cs': 'public class Kata { public static int F(int n) => Six.Value / n; }',
    'Six.cs': 'class Six { public const int Value = 6; }',
    'KataTests.cs': `using NUnit.Framework;\npublic class T { [Test] public void passes() => Assert.AreEqual(3, Kata.F(2));
[Test] public void fails() => Assert.AreEqual(4, Kata.F(2)); [Test] public void throws() => Kata.F(0); }`,
  },
  'JUnit for Kotlin': {
    isAbsent: !hasJunit || (await lacks('kotlin')),
    'Kata.kt': 'fun f(n: Int) = 6 / n',
    'KataTest.kt': `import kotlin.test.*\nclass T { @Test fun passes() = assertEquals(3, f(2))
@Test fun fails() = assertEquals(4, f(2))\n@Test fun throws() = assertEquals(4, f(0)) }`,
  },
  PHPUnit: {
    isAbsent: !(await succeeds('phpunit', '--version')),
    'solution.php': 'function f($n) { return intdiv(6, $n); }',
    'tests.php': `class T extends TestCase { function test_passes() { $this->assertSame(3, f(2)); }
#[\\PHPUnit\\Framework\\Attributes\\Test]\nfunction fails() { $this->assertSame(4, f(2)); } function test_throws() { f(0); } }`,
  },
  Minitest: {
    isAbsent: !(await succeeds('ruby', '-e', 'require "minitest"')),
    'a.rb': 'def f(n) = 6 / n',
    'a_test.rb': `require 'minitest/autorun'\nrequire_relative 'a'\nclass T < Minitest::Test
def test_passes = assert_equal(3, f(2))\ndef test_throws = f(0)\nend\ndescribe('s') { it('fails') { _(f(2)).must_equal 4 } }`,
  },
};

const lacksBoost = await lacksHeader('boost/any.hpp');

describe.concurrent('frameworks', () => {
  for (const [name, { isAbsent, ...files }] of Object.entries(KATAS)) {
    test.skipIf(isAbsent)(`${name} gives each test its verdict`, async () => {
      const { result } = await judgeRun(folderWith(files), []);
      const verdicts = result.tests.map(({ name, verdict }) => `${/[a-z]+$/.exec(name)} ${verdict}`);
      expect(verdicts.sort()).toEqual(['fails WA', 'passes AC', 'throws RE']);
    });
  }

  test.skipIf(!KATAS.Igloo.isAbsent)('one that is missing is JE', async () => {
    const { isAbsent, ...files } = KATAS.Igloo;
    expect(await verdictsOf({ igloo: files })).toEqual({ igloo: 'JE' });
  });

  test.skipIf(KATAS.Criterion.isAbsent || !lacksBoost)('so is Boost, which the sites have', async () => {
    const { isAbsent, ...files } = KATAS.Criterion;
    const boost = { ...files, 'solution.c': `#include <boost/any.hpp>\n${IN_C}` };
    expect(await verdictsOf({ boost })).toEqual({ boost: 'JE' });
  });

  test.skipIf(KATAS.NUnit.isAbsent)("C# has .NET's newer LINQ, and a slip in it is CE", async () => {
    const { isAbsent, ...files } = KATAS.NUnit;
    const using = (six) => ({
      ...files,
      'Six.cs': `using System.Linq; class Six { public static int Value = new[] { 3, 2 }${six}; }`,
    });
    const hasSdk = await succeeds('dotnet', '--list-sdks');
    const six = hasSdk ? '.Zip(new[] { 3 }).Sum(pair => pair.First * pair.Second)' : '.First() * 3';
    const { result } = await judgeRun(folderWith(using(`.Order()${six}`)), []);
    expect(result.tests.map(({ verdict }) => verdict).sort()).toEqual(['AC', 'RE', 'WA']);
    // Only the SDK can tell a method that Mono lacks from a slip.
    expect(await verdictsOf({ slip: using('.MaxBye(n => n)'), newer: using('.MaxBy(n => n)') })).toEqual({
      slip: 'CE',
      newer: hasSdk ? 'JE' : 'CE',
    });
  });

  test('an exercise in C is built as C99, as on Exercism', async () => {
    const exercise = {
      'test-framework/unity.h': `#include <stdio.h>
#define UNITY_BEGIN()
#define RUN_TEST(f) printf("t.c:1:" #f ":%s\\n\\n1 Tests 0 Failures 0 Ignored\\n", f() ? "PASS" : "FAIL")`,
      'clock.h': '#include <stdlib.h>\ntypedef struct { int hour; } clock_t;\nclock_t noon(void);',
      'clock.c': '#include "clock.h"\nclock_t noon(void) { return (clock_t){12}; }',
      'test_clock.c': `#include "test-framework/unity.h"
#include "clock.h"
static int is_noon(void) { return noon().hour == 12; }
int main(void) { UNITY_BEGIN(); RUN_TEST(is_noon); }`,
    };
    expect(await verdictsOf({ exercise })).toEqual({ exercise: 'AC' });
  });

  test.skipIf(KATAS.Rust.isAbsent)(
    "a compile error is the solution's, unless the tests do not parse",
    async () => {
      const pasted = (body) => ({ 'solution.rs': 'fn f() {}', 'tests.rs': `#[test] fn a() { ${body} }` });
      expect(
        await verdictsOf({
          lacks: pasted('g()'),
          broken: pasted('let = f(;'),
          crate: pasted('rand::random::<u8>();'),
        }),
      ).toEqual({ lacks: 'CE', broken: 'JE', crate: 'JE' });
    },
  );

  test.skipIf(KATAS["Go's testing"].isAbsent)('no other attempt answers for the solution', async () => {
    const folder = folderWith({
      'a.go': IN_GO,
      'a_test.go': 'package kata\nimport "testing"\nfunc TestF(t *testing.T) { if F(2) != 3 { t.Fail() } }',
      'mine/wrong.go': IN_GO.replace('6', '8'),
      'mine/empty.go': 'package kata',
    });
    const { results } = await judgeRun(folder, [
      'a.go',
      'mine/wrong.go',
      'mine/empty.go',
      '--tests',
      'a_test.go',
    ]);
    expect(results.map(({ verdict }) => verdict)).toEqual(['AC', 'WA', 'CE']);
  });

  test.skipIf(KATAS.Rust.isAbsent || KATAS.Minitest.isAbsent)(
    "only Exercism's skipped tests run",
    async () => {
      const katas = {
        js: {
          'leap.js': 'export const isLeap = () => false;',
          'leap.spec.js': `import { isLeap } from './leap';
test('a', () => expect(isLeap(1)).toBe(false));\nxtest('b', () => expect(isLeap(4)).toBe(true));`,
        },
        rb: {
          'leap.rb': 'def leap?(_) = false',
          'leap_test.rb': `require_relative 'leap'\nclass T < Minitest::Test
def test_a = refute(leap?(1))\ndef test_b\n  skip\n  assert leap?(4)\nend\nend`,
        },
        rs: {
          'Cargo.toml': '[package]\nname = "leap-year"\n',
          'src/lib.rs': 'pub fn is_leap(_: u32) -> bool { false }',
          'tests/leap.rs': `use leap_year::*;\n#[test] fn a() { assert!(!is_leap(1)) }
#[test]\n#[ignore]\nfn b() { assert!(is_leap(4)) }`,
        },
      };
      const downloaded = Object.entries(katas).map(([name, files]) => [
        `${name}-exercise`,
        { ...files, '.exercism/config.json': '{}' },
      ]);
      expect(await verdictsOf({ ...katas, ...Object.fromEntries(downloaded) })).toEqual({
        ...{ js: 'AC', rb: 'AC', rs: 'AC' },
        ...{ 'js-exercise': 'WA', 'rb-exercise': 'WA', 'rs-exercise': 'WA' },
      });
    },
  );
});
