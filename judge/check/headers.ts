import { type ByteSource, isDigit, isSpace, NEWLINE } from './byte-source.ts';

// Finds the `Case #n:` lines by their colon, which a native search reaches far sooner than a loop would.

export interface Header {
  /** Where the word `Case` starts. */
  at: number;
  number: number;
}

const [COLON, HASH, ZERO] = [0x3a, 0x23, 0x30];
const CASE = Buffer.from('case');

export function startsWithCase(source: ByteSource): boolean {
  const from = source.skipSpaces(source.start);
  return /^case[ \t]+#\d+:/i.test(source.text(from, from + 64));
}

function skipBlanksBack(source: ByteSource, from: number): number {
  let position = from;
  while (position > source.start && isSpace(source.at(position - 1)) && source.at(position - 1) !== NEWLINE)
    position--;
  return position;
}

/** Lenient about `#` and spaces, so that a misspelt header fails its own case and not its neighbour. */
function headerEndingAt(source: ByteSource, colon: number): Header | undefined {
  let position = skipBlanksBack(source, colon);
  let number = 0;
  let scale = 1;
  for (; position > source.start && isDigit(source.at(position - 1)); scale *= 10) {
    number += (source.at(--position) - ZERO) * scale;
  }
  if (scale === 1 || scale > 1e15) return undefined;
  position = skipBlanksBack(source, position);
  if (position > source.start && source.at(position - 1) === HASH)
    position = skipBlanksBack(source, position - 1);
  const at = position - CASE.length;
  if (at < source.start) return undefined;
  for (let offset = 0; offset < CASE.length; offset++) {
    if ((source.at(at + offset) | 0x20) !== CASE[offset]) return undefined;
  }
  const lineStart = skipBlanksBack(source, at);
  return lineStart === source.start || source.at(lineStart - 1) === NEWLINE ? { at, number } : undefined;
}

/** The first header that starts at `from` or later. */
export function headerFrom(source: ByteSource, from: number): Header | undefined {
  for (let colon = source.find(COLON, from); colon < source.limit; colon = source.find(COLON, colon + 1)) {
    const header = headerEndingAt(source, colon);
    if (header && header.at >= from) return header;
  }
  return undefined;
}

/** The last header that lies wholly between `floor` and `before`. */
export function headerBefore(source: ByteSource, before: number, floor: number): Header | undefined {
  for (
    let colon = source.findBack(COLON, before, floor);
    colon >= 0;
    colon = source.findBack(COLON, colon, floor)
  ) {
    const header = headerEndingAt(source, colon);
    if (header) return header.at >= floor ? header : undefined;
  }
  return undefined;
}

/** Cases are numbered in a row, so two headers give the count without a pass over the file. */
export function countCases(expected: ByteSource): number {
  const first = headerFrom(expected, expected.start)?.number ?? 1;
  const last = headerBefore(expected, expected.size, expected.start)?.number ?? first;
  return Math.max(1, last - first + 1);
}
