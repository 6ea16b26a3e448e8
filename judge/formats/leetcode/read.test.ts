import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compareValues } from '../../check/values.ts';
import { folderWith } from '../../dev/testing/cli.ts';
import { UnavailableError, UsageError } from '../../model/errors.ts';
import { readLeetCodeProblem } from './read.ts';

function read(files, source = 'Solution.py', examples?) {
  const folder = folderWith({ [source]: '', ...files });
  return readLeetCodeProblem(join(folder, source), { examples: examples && join(folder, examples) });
}

const dataOf = ({ tests }) => tests.map(({ input, answer }) => [input.text, answer?.text]);
const EXAMPLE = [['1\n[["a*b*c","<p>"],-2.50]\n', 'Case #1: [true,null]\n']];
const PLAIN = 'Input: words = ["a*b*c", "<p>"], x = -2.50\nOutput: [true, null]\nExplanation: as it is.\n';

test.each([
  ['question.txt', PLAIN],
  [
    'question.txt',
    Buffer.from(`\ufeff${PLAIN.replaceAll('\n', '\r\n').replaceAll(' ', '\u00a0')}`, 'utf16le'),
  ],
  ['README.md', `# Title\n\n**Example 1:**\n\n\`\`\`\n${PLAIN}\`\`\`\n## Solution\nInput: a = 1\nOutput: 2`],
  ['README.md', '**Input:** words = \\["a\\*b\\*c","<p>"\\], x = -2.50\n\n**Output:** `[true,null]`'],
  ['README.md', '输入：words = [“a*b*c”，"<p>"]，x = -2.50\n输出：[True,None]\n解释：略'],
  [
    'problem.html',
    '<pre><b>Input:</b> words = [&quot;a*b*c&quot;,\n"&lt;p&gt;"], x = -2.50\n<b>Output:</b> <i>[true,null]</i></pre>',
  ],
  ['testcases.txt', 'input:\n["a*b*c","<p>"]\n-2.50\noutput:\n[true,null]\n'],
  ['Solution.py', `${PLAIN.replace(/^/gm, '# ')}\nclass Solution: pass`],
  ['Solution.py', `"""\n${PLAIN}"""\nclass Solution: pass`],
])('examples are found in %s (%#)', async (name, text) => {
  expect(dataOf(await read({ [name]: text }))).toEqual(EXAMPLE);
});

test("in a folder of many problems, a source has its own examples and not the folder's", async () => {
  const files = {
    '1.two.cpp': `/*\n${PLAIN.replace(/^/gm, ' * ')}*/\n`,
    'README.md': 'Input: n = 1\nOutput: 2',
  };
  expect(dataOf(await read(files, '1.two.cpp'))).toEqual(EXAMPLE);
});

test("another site's statement is not taken for one, unless it is named", async () => {
  const files = { 'README.md': 'Input\n3\n1 2 3\nOutput\n6\n', 'empty.md': 'Nothing.' };
  expect((await read(files)).tests).toEqual([]);
  await expect(read(files, 'a.py', 'empty.md')).rejects.toThrow(UsageError);
});

test('an example that cannot be read is missing, and with no other the problem is refused', async () => {
  const odd = 'Input: n = 1\nOutput: 1, 2\n';
  const { tests } = await read({ 'question.md': `${odd}Input: n = 2\nOutput: 3\n` });
  expect(tests.map(({ missing }) => missing !== undefined)).toEqual([true, false]);
  await expect(read({ 'question.md': odd }, 'a.py', 'question.md')).rejects.toThrow(UnavailableError);
});

const ANY_ORDER = 'You may return the answer in any order.';

test.each([
  ['Return the sorted list.', '[1,2]', '[2,1]', 'rejected'],
  [ANY_ORDER, '[1,2]', '[2,1]', 'accepted'],
  [ANY_ORDER, '[1,2,2]', '[2,1,1]', 'rejected'],
  ['你可以按 **任意顺序** 返回答案。', '["a","b"]', '["b","a"]', 'accepted'],
  ['You may merge them in any order. Return the sorted rest.', '[1,2]', '[2,1]', 'unchecked'],
  ['Return the list after you apply the steps in any order.', '[1,2]', '[2,1]', 'unchecked'],
  [`Return all permutations. ${ANY_ORDER}`, '[[1,2],[2,1]]', '[[1,2],[1,2]]', 'rejected'],
  [`Return all subsets. ${ANY_ORDER}`, '[[1,2],[3]]', '[[3],[2,1]]', 'accepted'],
  [`Return the points. ${ANY_ORDER}`, '[[1,2],[3,4]]', '[[3,4],[1,2]]', 'accepted'],
  [`Return the points. ${ANY_ORDER}`, '[[1,2],[3,4]]', '[[2,1],[3,4]]', 'unchecked'],
  [
    'answer[0] has the odd ones. The integers in the lists may be returned in any order.',
    '[[1],[2]]',
    '[[2],[1]]',
    'unchecked',
  ],
  ['Return the cells by distance, in any order that does so.', '[1,2]', '[2,1]', 'unchecked'],
  ['Return all words that are on the board.', '["a","b"]', '["b","a"]', 'unchecked'],
  ['Return all words that are on the board.', '["a","b"]', '["a"]', 'rejected'],
  ['---\nurl: Find\ntags: Sorting\n---\n\nReturn all that are doubled.', '[1,2]', '[2,1]', 'unchecked'],
  [ANY_ORDER, '[2,8]\nExplanation: [4,6], etc. are also accepted.', '[4,6]', 'unchecked'],
  ['If there are several, return any of them.', '"ab"', '"ba"', 'unchecked'],
  ['If there are several, return any of them.', '"ab"', '"ab"', 'accepted'],
  ['如果有多个答案，返回其中任意一个。', '1', '2', 'unchecked'],
  ['Return the longest.', '"bab"\nExplanation: "aba" is also a valid answer.', '"aba"', 'unchecked'],
  ['Return its length.', '3\nExplanation: "bca" and "cab" are also correct answers.', '4', 'rejected'],
  ['Return true if any value appears twice.', 'true', 'false', 'rejected'],
  ['Any answer within 1e-5 will be accepted.', '0.33333', '0.3333333', 'accepted'],
  ['Any answer within 1e-5 will be accepted.', '0.33333', '0.3334', 'rejected'],
  ['Return the count.', '1000000', '1000000.5', 'rejected'],
  ['Return the count.', '9007199254740993', '9007199254740992', 'rejected'],
])('%s With the answer %s, %s is %s', async (rules, answer, result, outcome) => {
  const problem = await read({ 'question.md': `${rules}\n\nInput: n = 1\nOutput: ${answer}\n` });
  const [{ answer: expected, task }] = problem.tests;
  const folder = folderWith({ expected: expected.text, actual: `Case #1: ${result}\n` });
  expect(
    compareValues(join(folder, 'expected'), join(folder, 'actual'), task.judging.comparison).outcome,
  ).toBe(outcome);
});

test("a design's results stay in the order of its calls", async () => {
  const statement = `${ANY_ORDER}\nInput\n["Bag","all","size"]\n[[],[],[]]\nOutput\n[null,[1,2],2]`;
  const { newTest, solutionBuild } = await read({ 'question.md': statement });
  expect([newTest.task.judging.comparison.anyOrder, solutionBuild.driver.functionName]).toEqual([[1], 'Bag']);
});
