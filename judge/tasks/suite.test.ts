import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, judge, judgeRun, REPOSITORY } from '../dev/testing/cli.ts';
import { judgeKatas } from '../dev/testing/katas.ts';
import { lacks } from '../dev/testing/toolchains.ts';

const DOUBLE = 'function double(n) {\n  return 2 * n;\n}\n';
const PASSES = 'it("doubles", () => Test.assertEquals(double(1), 2));';

test.concurrent('a pasted kata gives a test for each it, in every report', async () => {
  const folder = folderWith({
    'given.js': 'const FACTOR = 2;',
    'a.js': 'function double(n) {\n  console.log("got", n);\n  return n < 0 ? n.x.y : [FACTOR * n];\n}',
    'checks.js': `const { assert } = require('chai');
describe('double', () => {
  const FACTOR = 3;
  it('passes', () => Test.assertSimilar(double(1), [2]));
  it('fails', () => assert.deepEqual(double(2), [5]));
  it('throws', () => assert.ok(double(-1)));
  it.skip('waits');
  it('draws', () => assert.ok(double(Math.random())));
});`,
  });
  const args = ['a.js', '--tests', 'checks.js', '--preloaded', 'given.js'];
  const { result, exitCode } = await judgeRun(folder, [...args, '--junit', 'r.xml', '--html', 'r.html']);
  expect([exitCode, result.verdict]).toEqual([1, 'WA']);
  expect(result.tests).toMatchObject([
    {
      name: 'double > passes',
      verdict: 'AC',
      output: ['got 1'],
      wallMs: expect.any(Number),
      timeLimitMs: 12_000,
    },
    {
      verdict: 'WA',
      differences: [
        { message: expect.stringMatching(/at checks.js:5:/), expected: ['[ 5 ]'], actual: ['[ 4 ]'] },
      ],
    },
    {
      verdict: 'RE',
      message: expect.stringMatching(/^TypeError.*\n {2}at double \(a.js:3:\d+\)\n {2}at checks.js:6:\d+$/),
    },
    { verdict: 'SK', ignored: true },
    { verdict: 'AC' },
  ]);
  for (const report of ['r.xml', 'r.html'])
    expect(readFileSync(join(folder, report), 'utf8')).toMatch(/double (>|&gt;) passes.*got 1/s);

  const { stdout } = await judge(folder, ['run', ...args, '--seed', `${result.suite.seed}`]);
  expect(stdout).toContain(result.tests[4].output[0]);
  expect(stdout).toContain(`seed ${result.suite.seed}`);
});

test.concurrent('JavaScript: each framework runs, and nothing doubtful is accepted', async () => {
  const pasted = (tests, solution = DOUBLE) => ({ 'solution.js': solution, 'tests.js': tests });
  const verdicts = await judgeKatas({
    jest: {
      'index.js': 'module.exports = (n) => 2 * n;',
      'index.test.js': `const double = require('.');
test.each([[1, 2]])('%i gives %i', (n, twice) => { expect(double(n)).toBe(twice); expect(n > 0).toBeTrue(); });`,
    },
    nodeTest: {
      'a.ts':
        'interface Unused {}\n\nexport default function double(n: number): number {\n  throw new Error("no");\n}',
      'a.test.ts': `import assert from 'node:assert/strict';\nimport { it } from 'node:test';\nimport double from './a.ts';
it('doubles', (t) => assert.equal(double(1), 2));`,
    },
    lateRejection: pasted(
      `${PASSES} it('b', () => { setTimeout(() => Promise.reject(new Error('late')), 20); });`,
    ),
    leaves: pasted(`${PASSES} it('b', () => process.exit(0));`),
    neverSettles: pasted(`${PASSES} it('b', () => new Promise(() => {}));`),
    assertsNothing: pasted('it("calls", () => { double(1); });'),
    brokenTests: pasted('it("a", () => {'),
    brokenSolution: pasted(PASSES, 'function double( {'),
    lacksPackage: pasted(`require('no-such-package/x');\n${PASSES}`),
  });
  expect(verdicts).toEqual({
    jest: 'AC',
    nodeTest: expect.stringMatching(/^RE doubles: Error: no\n {2}at double \(nodeTest.a.ts:4:/),
    lateRejection: expect.stringMatching(/^RE \(outside any it\): A promise was rejected.*late/),
    leaves: 'RE b: the program left before its tests had finished, in "b"',
    neverSettles: expect.stringMatching(/^WA b: It never finished/),
    assertsNothing: expect.stringMatching(/^JE tests: No assertion ran/),
    brokenTests: expect.stringMatching(/^JE brokenTests.tests.js does not compile/),
    brokenSolution: expect.stringMatching(/^CE .*brokenSolution.solution.js:1/s),
    lacksPackage: expect.stringMatching(/^JE .*npm install no-such-package$/),
  });
});

test.skipIf(await lacks('python')).concurrent('Python: both styles, and what exit code 0 hides', async () => {
  const pasted = (tests) => ({ 'solution.py': 'def double(n):\n    return 2 * n\n', 'tests.py': tests });
  const verdicts = await judgeKatas({
    oldStyle: pasted(
      'test.describe("a")\ntest.it("b")\ntest.expect(1)\nTest.describe("c")\ntest.it("d")\ntest.assert_equals(double(1), 3)',
    ),
    outside: pasted('@test.it("a")\ndef _():\n    test.assert_equals(double(1), 2.0)\ntest.fail("after")'),
    leaves: pasted('import os\ntest.assert_equals(double(1), 2)\nos._exit(0)'),
  });
  expect(verdicts).toEqual({
    oldStyle: expect.stringMatching(/^WA c > d: 2 should equal 3\n.*tests.py:6/),
    outside: expect.stringMatching(/^WA \(outside any it\): after/),
    leaves: 'RE (outside any it): the program left before its tests had finished',
  });
});

test.concurrent("a command's own reporter is read, and a timeout names the it", async () => {
  const folder = folderWith({ 'tests.c': '' });
  const passes = "printf '<IT::>a\\n<PASSED::>\\n<COMPLETEDIN::>2\\n<IT::>b\\n<PASSED::>\\n'";
  const run = async (rest, ...flags) =>
    (await judgeRun(folder, ['--tests', 'tests.c', '--command', `${passes}; ${rest}`, ...flags])).result
      .tests;
  expect(await run("echo '<COMPLETEDIN::>'")).toMatchObject([
    { verdict: 'AC', wallMs: 2 },
    { verdict: 'AC' },
  ]);
  expect(await run('sleep 5', '-t', '0.2')).toMatchObject([
    { verdict: 'AC' },
    { verdict: 'TLE', message: 'over the limit of 200 ms for the whole run, in "b"' },
  ]);
  expect((await run('yes | head -c 1600000'))[1].verdict).toBe('OLE');
});

test.concurrent('the worked example accepts its solver', async () => {
  const kata = 'problems/skyscrapers-kata';
  const { result } = await judgeRun(REPOSITORY, [`${kata}/solution.ts`, '--tests', `${kata}/tests.js`]);
  expect([result.verdict, result.tests.length]).toEqual(['AC', 7]);
});
