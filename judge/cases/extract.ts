import { writeContent } from '../files/atomic.ts';
import type { CaseRange } from '../model/case-run.ts';
import type { Split } from './cut.ts';
import { InputFile } from './input-file.ts';

export function onlyCase(number: number): CaseRange {
  return { first: number, last: number };
}

export function casesInRanges(ranges: CaseRange[]): number {
  return ranges.reduce((sum, { first, last }) => sum + last - first + 1, 0);
}

/** The size in bytes of case `number`. */
export function caseSize(split: Split, number: number): number {
  const { start, end } = spanOf(split, onlyCase(number));
  return end - start;
}

/** The start of a case's own text, for display. It is raw: escape it before it reaches a terminal. */
export function readCase(
  path: string,
  split: Split,
  number: number,
  maxBytes: number,
): { text: string; truncated: boolean } {
  const { start, end } = spanOf(split, onlyCase(number));
  const truncated = end - start > maxBytes;
  const file = reopen(path, split);
  try {
    const bytes = file.read(start, Math.min(end, start + maxBytes));
    // Streaming holds back a character that the limit cut in two.
    return { text: new TextDecoder().decode(bytes, { stream: truncated }), truncated };
  } finally {
    file.close();
  }
}

/** A valid input of just these cases. Only the number of cases is rewritten; every other byte is the file's. */
export function* caseChunks(path: string, split: Split, ...ranges: CaseRange[]): Generator<Buffer> {
  const spans = ranges.map((range) => spanOf(split, range));
  const file = reopen(path, split);
  try {
    yield* file.chunks(0, split.countSpan.start, { reuse: false });
    yield Buffer.from(String(casesInRanges(ranges)));
    yield* file.chunks(split.countSpan.end, split.offsets.at(0), { reuse: false });
    for (const { start, end } of spans) yield* file.chunks(start, end, { reuse: false });
  } finally {
    file.close();
  }
}

/** `target` is a scratch file. */
export function writeCases(path: string, split: Split, ranges: CaseRange[], target: string): void {
  writeContent(target, { chunks: caseChunks(path, split, ...ranges) });
}

function spanOf({ offsets, count }: Split, { first, last }: CaseRange): { start: number; end: number } {
  if (!(Number.isInteger(first) && Number.isInteger(last) && first >= 1 && first <= last && last <= count)) {
    const wanted = first === last ? `case ${first}` : `range of cases ${first} to ${last}`;
    throw new RangeError(`There is no ${wanted}: the cases are numbered 1 to ${count}.`);
  }
  return { start: offsets.at(first - 1), end: offsets.at(last) };
}

function reopen(path: string, split: Split): InputFile {
  const file = new InputFile(path);
  if (file.size === split.offsets.at(split.count)) return file;
  file.close();
  throw new Error(`${path} changed after it was split into cases. Run the command again.`);
}
