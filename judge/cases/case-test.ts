import { writeFileSync } from 'node:fs';
import { decodeOutput, withLf } from '../files/decode.ts';
import { shownPath } from '../files/places.ts';
import type { Scratch } from '../files/scratch.ts';
import type { CaseRange } from '../model/case-run.ts';
import { UsageError } from '../model/errors.ts';
import type { Problem } from '../model/problem.ts';
import type { LimitedTest } from '../model/test.ts';
import { clip, counted, spelledRange } from '../model/wording.ts';
import { answerPart } from './answer-part.ts';
import type { Split } from './cut.ts';
import { readCase, writeCases } from './extract.ts';
import { type Cases, splitTest, whyUnsplit } from './find-cases.ts';

// Makes a test of one case, or of a few, out of a test that has many.

const SHOWN_BYTES = 4096;
const SHOWN_LINES = 12;
const SHOWN_COLUMNS = 160;

export interface SplitTest {
  test: LimitedTest;
  input: string;
  answer: string | null;
  split: Cases;
}

export interface CaseTest extends LimitedTest {
  input: string;
  answer: string | null;
}

/** The test with its cases found, or why they cannot be. */
export function trySplit(
  scratch: Scratch,
  problem: Problem,
  test: LimitedTest,
  programVouches = false,
): SplitTest | string {
  const { input, answer } = scratch.filesOf(test);
  const split = splitTest(problem, { input, answer }, programVouches);
  const name = typeof test.input === 'string' ? shownPath(input) : test.name;
  return split.kind === 'split' ? { test, input, answer, split } : whyUnsplit(name, split);
}

export function demandCase(name: string, { count }: Split, number: number): void {
  if (number > count)
    throw new UsageError(`${name} has ${counted(count, 'case')}, so there is no case ${number}.`);
}

export function guessNote(name: string, { shape }: Split): string {
  return `The split of ${name} into cases is a guess. If it is right, say so in problem.yaml: cases: "${shape}"`;
}

/** Some cases with no answer, to see how the solution fares on them. */
export function rangeTest(
  scratch: Scratch,
  { test, input, split }: SplitTest,
  ...ranges: CaseRange[]
): CaseTest {
  const path = scratch.path('cases.in');
  writeCases(input, split, ranges, path);
  return { ...test, input: path, answer: null, answerTarget: undefined, pointsRule: undefined };
}

/** The same with its answer, which is taken from the answer file unless it is given. */
export function caseTest(
  scratch: Scratch,
  whole: SplitTest,
  ranges: CaseRange[],
  expected = whole.answer === null ? undefined : answerPart(whole.answer, whole.split.count, ranges),
): CaseTest {
  const name = `${whole.test.name}-case-${ranges.map(spelledRange).join('-and-')}`;
  const alone = { ...rangeTest(scratch, whole, ...ranges), name };
  if (!expected) return alone;
  const answer = scratch.path('case.out');
  writeFileSync(answer, expected);
  return { ...alone, answer };
}

function shownLines(text: string, isCut: boolean): string[] {
  const lines = text.trimEnd().split('\n');
  const shown = lines.slice(0, SHOWN_LINES).map((line) => clip(line, SHOWN_COLUMNS));
  const hidesMore = lines.length > SHOWN_LINES || (isCut && !shown.at(-1)?.endsWith('…'));
  return hidesMore ? [...shown, '…'] : shown;
}

export function shownInput({ input, split }: SplitTest, number: number): string[] {
  const { text, truncated } = readCase(input, split, number, SHOWN_BYTES);
  return shownLines(withLf(text), truncated);
}

export function shownBytes(bytes: Buffer | undefined): string[] | undefined {
  return bytes && shownLines(decodeOutput(bytes.subarray(0, SHOWN_BYTES)), bytes.length > SHOWN_BYTES);
}
