import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, judge, judgeRun } from '../../dev/testing/cli.ts';
import { listTests } from '../editor/tests.ts';

const SUM = 'Input: a = 1, b = 2\nOutput: 3\n';
const CYCLE =
  'Input: head = [5,5,5], pos = 1\nOutput: tail connects to node index 1\nInput: head = [1], pos = -1\nOutput: no cycle';
const MEET =
  "Input: intersectVal = 8, listA = [1,8,4], listB = [6,1,8,4], skipA = 1, skipB = 2\nOutput: Intersected at '8'";
const COPY = 'Input: head = [[7,null],[8,0]]\nOutput: [[7,null],[8,0]]';
const UNIQUE = 'Input: nums = [1,1,2]\nOutput: 2, nums = [1,2,_]';
const REVERSE = 'Reverse it in-place.\nInput: s = ["a","b"]\nOutput: ["b","a"]';
const ANCESTOR = 'A binary tree.\nInput: root = [3,5,1], p = 5, q = 1\nOutput: 3';
const COUNTER = 'Input\n["Counter","add","get"]\n[[1],[2],[]]\nOutput\n[null,null,3]';
const WORDS = 'Input: words = ["a","b,c"]\nOutput: ["a","b,c"]';
const TREES = 'root: TreeNode, p: TreeNode, q: TreeNode';

test.concurrent.each([
  ['AC', SUM, 'function add(a, b) { return step(a, b); } function step(a, b) { return a + b; }'],
  ['JE', SUM, 'function add(a, b) { return a + b; } function slowAdd(a, b) { return 0; }'],
  ['JE', SUM, 'function guess(a) { return isBad(a); }'],
  ['CE', SUM, 'function add(a, { return'],
  ['AC', SUM, 'throw 1;\n// @lc code=start\nconst add = (a, b) => _.sum([a, b]);\n// @lc code=end\nthrow 2;'],
  [
    'AC',
    CYCLE,
    'function f(head) { const met = new Set(); while (head && !met.has(head)) { met.add(head); head = head.next; } return head; }',
  ],
  ['WA', CYCLE, 'function f(head) { return head.next && head; }'],
  ['AC', MEET, 'function f(a, b) { return b.next.next; }'],
  ['WA', MEET, 'function f(a, b) { return new ListNode(8); }'],
  [
    'AC',
    COPY,
    'function f(head: _Node): _Node { const copy = new _Node(head.val); copy.next = new _Node(head.next.val); copy.next.random = copy; return copy; }',
  ],
  ['WA', COPY, 'function f(head: _Node): _Node { head.next.random; return head; }'],
  ['AC', UNIQUE, 'function f(nums) { nums[1] = 2; return 2; }'],
  ['WA', UNIQUE, 'function f(nums) { return 2; }'],
  ['AC', REVERSE, 'function f(s) { s.reverse(); }'],
  ['WA', REVERSE, 'function f(s) { return s.toReversed(); }'],
  ['AC', ANCESTOR, `function f(${TREES}): TreeNode { return root.left === p ? root : q; }`],
  ['JE', ANCESTOR, 'function f(root, p, q) { return root.left === p ? root : q; }'],
  [
    'AC',
    COUNTER,
    'var Counter = function (n) { this.n = n; }; Counter.prototype.add = function (n) { return this.n += n; }; Counter.prototype.get = function () { return this.n; };',
  ],
  ['WA', COUNTER, 'class Counter { constructor(n) {} add(n) {} get() { return 1; } }'],
  ['AC', WORDS, 'const encode = (all) => JSON.stringify(all), decode = (text) => JSON.parse(text);'],
  ['WA', WORDS, 'const encode = (all) => all.join(), decode = (text) => text.split(",");'],
  ['RE', WORDS, 'const encode = (all) => all, decode = (all) => all;'],
  [
    'WA',
    WORDS,
    'class C { kept = []; serialize(all) { this.kept = all; return ""; } deserialize(text) { return this.kept; } }',
  ],
  [
    'WA',
    WORDS,
    'const encode = (all) => all.join(" "), decode = (text) => text.split(" "), f = (words) => [];',
  ],
  ['SK', `Return any of them.\n${SUM}`, 'const add = (a, b) => 4;'],
])('%s (%#)', async (verdict, statement, source) => {
  const { result } = await judgeRun(folderWith({ 'question.md': statement, 'a.ts': source }), ['a.ts']);
  expect(result.verdict).toBe(verdict);
});

test.concurrent('--function settles which one is the solution, and what it prints is shown', async () => {
  const source = 'function add(a, b) { console.log("seen", a); return a + b; } function slowAdd(a, b) {}';
  const folder = folderWith({ 'notes/sum.txt': SUM, 'a.js': source });
  const { stdout, exitCode } = await judge(folder, [
    'run',
    'a.js',
    '--examples',
    'notes/sum.txt',
    '--function',
    'add',
  ]);
  expect([exitCode, stdout]).toEqual([0, expect.stringContaining('seen 1')]);
});

test.concurrent('a checker settles an answer that is unchecked', async () => {
  const folder = folderWith({
    'question.md': `Return any larger number.\n${SUM}`,
    'a.js': 'const f = (a, b) => b + 5;',
    'b.js': 'const f = (a, b) => a;',
    'judge.mjs': 'export const check = ({ actual }) => (Number(actual) > 2 ? undefined : "too small");',
  });
  const { results } = await judgeRun(folder, [
    'a.js',
    'b.js',
    '--checker',
    'judge.mjs',
    '--convention',
    'module',
  ]);
  expect(results.map(({ verdict }) => verdict)).toEqual(['AC', 'WA']);
});

test.concurrent('judge add gives a solution tests of its own, with or without a statement', async () => {
  const folder = folderWith({ 'sum.js': 'const add = (a, b) => a + b;', 'other.js': 'const f = (n) => n;' });
  await judge(folder, ['add', 'sum.js', '--input', 'a = 1, b = 2', '--answer', '3']);
  await judge(folder, ['add', 'sum.js', '--input', '5\n5', '--answer', '11']);
  expect((await judgeRun(folder, ['sum.js'])).result.tests).toMatchObject([
    { verdict: 'AC' },
    { verdict: 'WA' },
  ]);
  expect((await judge(folder, ['run', 'other.js'])).exitCode).toBe(2);
});

test.concurrent('named values are added in the order of the examples', async () => {
  const folder = folderWith({
    'question.md': 'Input: a = 5, b = 2\nOutput: 3',
    'a.js': 'const f = (a, b) => a - b;',
  });
  await judge(folder, ['add', 'a.js', '--input', 'b = 1, a = 9', '--answer', '8']);
  expect((await judgeRun(folder, ['a.js'])).result.tests).toMatchObject([
    { verdict: 'AC' },
    { verdict: 'AC' },
  ]);
});

test.concurrent.each([
  [SUM, 'const add = (a, b) => a + b;'],
  [
    COUNTER,
    'class Counter { constructor(n) { this.n = n; } add(n) { this.n += n; } get() { return this.n; } }',
  ],
])('a test that an editor lists can be added as a copy (%#)', async (statement, source) => {
  const folder = folderWith({ 'question.md': statement, 'a.js': source });
  const [{ input, answer }] = (await listTests({ targets: [join(folder, 'a.js')] })).tests;
  await judge(folder, ['add', 'a.js', '--name', 'copy', '--input', input.text, '--answer', answer.text]);
  expect((await judgeRun(folder, ['a.js'])).result.tests).toMatchObject([
    { verdict: 'AC' },
    { verdict: 'AC' },
  ]);
});

test.concurrent('stress finds a counterexample and keeps it, and refuses where any answer may be right', async () => {
  const files = {
    'a.js': 'const add = (a, b) => (a > 2 ? 0 : a + b);',
    'brute.js': 'const add = (a, b) => a + b;',
    'gen.js': 'console.log("a =", process.argv[2] % 5, ", b = 1");',
  };
  const folder = folderWith({ ...files, 'question.md': SUM });
  expect((await judge(folder, ['stress', 'a.js'])).exitCode).toBe(1);
  expect((await judgeRun(folder, ['a.js'])).result.tests).toMatchObject([
    { verdict: 'AC' },
    { verdict: 'WA' },
  ]);
  const open = folderWith({ ...files, 'question.md': `Return any of them.\n${SUM}` });
  expect((await judge(open, ['stress', 'a.js'])).exitCode).toBe(2);
});

test.concurrent("no solution is judged on another's examples", async () => {
  const files = {
    'sum.js': `/*\n${SUM}*/\nconst add = (a, b) => a + b;`,
    'product.js': '// Input: a = 2, b = 3\n// Output: 6\nconst times = (a, b) => a * b;',
  };
  expect((await judge(folderWith(files), ['run', 'sum.js', 'product.js'])).exitCode).toBe(2);
});
