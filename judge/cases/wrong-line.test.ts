import fc from 'fast-check';
import { expect, test } from 'vitest';
import { caseStarts } from './answer-lines.ts';
import { findWrongCase } from './wrong-line.ts';

async function wrongCase(answers: string[][], outputs: string[][], knowsStarts = false) {
  const [answer, output] = [answers.flat(), outputs.flat()];
  const linesUpTo = async (last: number) => outputs.slice(0, last).flat().length;
  const agree = (expected: string, actual: string) => expected === actual;
  const answerStarts = knowsStarts ? answers.map((_, at) => answers.slice(0, at).flat().length) : undefined;
  const found = await findWrongCase({
    answerStarts,
    answer,
    output,
    count: answers.length,
    agree,
    linesUpTo,
  });
  return [found.number, answer.slice(found.start, found.answerEnd), found.certain];
}

const cases = (text: string) => text.split(' | ').map((lines) => lines.split(' '));

test.each([
  ['1 | 2 | 3 | 4', '1 | 0 | 3 | 0', [2, ['2'], true]],
  ['NO | YES 1,2 | NO | YES 3', 'NO | NO | NO | YES 3', [2, ['YES', '1,2'], true]],
  ['YES 1 | NO | YES 3', 'YES 1 | YES 7 | YES 3', [2, ['NO'], true]],
  ['NO | YES 1 | NO | NO', 'NO | YES | NO | NO', [2, ['YES', '1'], false]],
  ['YES 1 | NO | NO | NO | YES 2', 'NO | NO | NO | NO | NO', [1, ['YES', '1'], false]],
])('where %s is due and %s is printed', async (answers, outputs, found) => {
  expect(await wrongCase(cases(answers), cases(outputs))).toEqual(found);
});

test('with one case wrong, no other is called certain, nor other lines its answer', async () => {
  const lines = fc.array(fc.constantFrom('a', 'b', 'c'), { minLength: 1, maxLength: 3 });
  const answers = fc.array(lines, { minLength: 2, maxLength: 8 });
  let certain = 0;
  await fc.assert(
    fc.asyncProperty(answers, fc.nat(), fc.oneof(lines, fc.constant([])), async (right, choice, wrong) => {
      const at = choice % right.length;
      fc.pre(right[at].join() !== wrong.join());
      expect(await wrongCase(right, right.with(at, wrong), true)).toEqual([at + 1, right[at], true]);
      const found = await wrongCase(right, right.with(at, wrong));
      if (!found[2]) return;
      certain++;
      expect(found).toEqual([at + 1, right[at], true]);
    }),
    { seed: 2008, numRuns: 3000 },
  );
  expect(certain).toBeGreaterThan(800);
});

test.each([
  ['Case 1: 5|Case 2: 1', { starts: [0, 1], isNumbered: true }],
  ['Scenario #1:|Scenario #7:|Scenario #2:|x', { starts: [0, 2], isNumbered: true }],
  ['Area 1.5|Area 2.5', { starts: [0, 1], isNumbered: false }],
  ['YES|1 2|3|NO', { starts: [0, 3], isNumbered: false }],
  ['2|1 2|-1', undefined],
  ['1|YES|NO', undefined],
])('the two cases of %s start at %j', (text, found) => {
  expect(caseStarts(text.split('|'), 2)).toEqual(found);
});
