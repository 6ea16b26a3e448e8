import { writeCases } from '../../cases/extract.ts';
import type { Cases } from '../../cases/find-cases.ts';
import { withoutLabel } from '../../cases/label-text.ts';
import { readEnd } from '../../files/text.ts';
import type { CaseRange } from '../../model/case-run.ts';
import { MB } from '../../model/limits.ts';
import { type Counterexample, freshFiles, type Setup, writeAnswer, writesAnswers } from './round.ts';

// A wrong cut gives a malformed input, on which any two programs may differ.

const COMPARED_BYTES = 16 * MB;

function answerLines(path: string): string[] {
  return readEnd(path, 'head', COMPARED_BYTES)
    .toString('latin1')
    .split('\n')
    .map(withoutLabel)
    .filter(Boolean);
}

/** Otherwise the trusted solution's answers are all that speaks for a cut. */
export function isVouchedFor({ test }: Setup, { basis }: Cases): boolean {
  return basis === 'stated-shape' || Boolean(test.validators?.length);
}

/** Tells whether the trusted solution answers a part as it did within the whole. */
export function sameAnswerCheck(
  setup: Setup,
  whole: Counterexample,
  split: Cases,
): (part: Counterexample) => boolean {
  const lines = writesAnswers(setup) ? answerLines(whole.files.answer) : [];
  if (lines.length < split.count) return () => false;
  return ({ files, cut }) => {
    const isLineEach = cut !== null && lines.length === split.count;
    const theirs = isLineEach ? lines.slice(cut.first - 1, cut.last) : lines;
    return `\n${theirs.join('\n')}\n`.includes(`\n${answerLines(files.answer).join('\n')}\n`);
  };
}

/** Cases are independent: the answers to those before a cut, within it and after it add up to the whole. */
export async function addsUp(
  setup: Setup,
  whole: Counterexample,
  split: Cases,
  cut: CaseRange,
): Promise<boolean> {
  const ranges = [{ first: 1, last: cut.first - 1 }, cut, { first: cut.last + 1, last: split.count }];
  const answers: string[][] = [];
  for (const range of ranges.filter(({ first, last }) => first <= last)) {
    const files = freshFiles(setup);
    writeCases(whole.files.input, split, [range], files.input);
    if (!setup.trusted || (await writeAnswer(setup, setup.trusted, files)) !== undefined) return false;
    answers.push(answerLines(files.answer));
  }
  return answers.flat().join('\n') === answerLines(whole.files.answer).join('\n');
}
