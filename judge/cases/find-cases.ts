import { NEWLINE, openText } from '../files/byte-source.ts';
import { isFile } from '../files/listing.ts';
import { bytesToText, readEnd } from '../files/text.ts';
import { counted } from '../model/wording.ts';
import { casesIn } from './answer-cases.ts';
import { caseStarts, filledLines, looksNumbered } from './answer-lines.ts';
import { type Split, type SplitResult, splitInput } from './split.ts';

// Whether an input has cases at all. `5 / 4 / 8 / 15 / 16 / 23` splits perfectly, and may be one list.

/** What shows that the first line counts cases. With `first-line`, nothing does but its looks. */
export type Basis = 'stated-shape' | 'labels' | 'program' | 'first-line';

export interface Cases extends Split {
  basis: Basis;
  /** Whether this is the way to cut the input, if it has cases. `certain` needs a basis as well. */
  fitsBeyondDoubt: boolean;
}

export type CasesResult = Cases | Exclude<SplitResult, Split> | { kind: 'one-case'; reason: string };

export interface TestFiles {
  input: string;
  answer: string | null;
}

export interface Knowledge {
  shape?: string | undefined;
  /** The problem's other tests. */
  others?: TestFiles[];
  /** A checker has named one of the cases, or a validator will check every cut. */
  programVouches?: boolean;
}

/** Blank ones included, as a case's answer may be empty. */
function linesUpTo(path: string, most: number): number {
  const source = openText(path, true);
  try {
    let lines = 0;
    for (let at = source.start; at < source.size && lines < most; at = source.find(NEWLINE, at) + 1) lines++;
    return lines;
  } finally {
    source.close();
  }
}

function labelsIn(answer: string | null): number | undefined {
  return answer !== null && isFile(answer) ? casesIn(answer)?.count : undefined;
}

function firstLine(path: string): string {
  return bytesToText(readEnd(path, 'head', 256))
    .trimStart()
    .split('\n', 1)
    .join('');
}

/** The number that stands alone on the first line. */
export function statedCount(input: string): number | undefined {
  const line = firstLine(input).trim();
  return /^\d+$/.test(line) ? Number(line) : undefined;
}

/** A quick look, which rules out most inputs of one case without reading them. */
export function startsWithCount({ input, answer }: TestFiles): boolean {
  const count = statedCount(input) ?? 0;
  return count > 1 && answer !== null && linesUpTo(answer, count) === count;
}

/** `Case 1:` or `Scenario #1:`, and so on up to `count`. */
function numbersItsCases(answer: string, count: number): boolean {
  return (
    count > 1 &&
    looksNumbered(firstLine(answer)) &&
    caseStarts(filledLines(answer), count)?.isNumbered === true
  );
}

/** Finds the cases of a test. Throws a ShapeError if a stated shape is malformed or does not fit. */
export function findCases(test: TestFiles, { shape, others = [], programVouches }: Knowledge): CasesResult {
  const answer = test.answer !== null && isFile(test.answer) ? test.answer : null;
  const caseCount = labelsIn(answer);
  const split = splitInput(test.input, { shape, caseCount, evidence: others.map(({ input }) => input) });
  if (split.kind !== 'split') return split;
  const found = (basis: Basis): Cases => ({
    ...split,
    basis,
    fitsBeyondDoubt: split.certain,
    certain: split.certain && basis !== 'first-line',
  });
  if (shape !== undefined) return found('stated-shape');
  if (answer === null ? others.some((other) => labelsIn(other.answer)) : caseCount) return found('labels');
  if (answer !== null && numbersItsCases(answer, split.count)) return found('labels');
  if (programVouches) return found('program');
  const lines = answer === null ? split.count : linesUpTo(answer, split.count);
  if (lines === split.count) return found('first-line');
  return {
    kind: 'one-case',
    reason: `it starts with ${split.count}, but its answer has ${counted(lines, 'line')}`,
  };
}
