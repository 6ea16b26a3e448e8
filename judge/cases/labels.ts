import { type ByteSource, isDigit, isSpace, NEWLINE } from '../files/byte-source.ts';
import { beginsWithLabel } from './label-text.ts';

// Finds the `Case #n:` lines by their colon, which a native search reaches far sooner than a loop would.

export interface Label {
  /** Where the word `Case` starts. */
  at: number;
  number: number;
  /** Spelt `Case #n:`, in any letter case, and not `Case n:` or `Case # n :`. */
  isExact: boolean;
}

const [COLON, HASH, ZERO] = [0x3a, 0x23, 0x30];
const CASE = Buffer.from('case');

export function startsWithLabel(source: ByteSource): boolean {
  const from = source.skipSpaces(source.start);
  return beginsWithLabel(source.text(from, from + 64));
}

function skipBlanksBack(source: ByteSource, from: number): number {
  let position = from;
  while (position > source.start && isSpace(source.at(position - 1)) && source.at(position - 1) !== NEWLINE)
    position--;
  return position;
}

/** Lenient about `#` and spaces, so that a misspelt label fails its own case and not its neighbour. */
function labelEndingAt(source: ByteSource, colon: number): Label | undefined {
  const digitsEnd = skipBlanksBack(source, colon);
  let position = digitsEnd;
  let number = 0;
  let scale = 1;
  for (; position > source.start && isDigit(source.at(position - 1)); scale *= 10) {
    number += (source.at(--position) - ZERO) * scale;
  }
  if (scale === 1 || scale > 1e15) return undefined;
  const digitsStart = position;
  position = skipBlanksBack(source, position);
  let isExact = false;
  if (position > source.start && source.at(position - 1) === HASH) {
    const hash = position - 1;
    position = skipBlanksBack(source, hash);
    isExact = digitsEnd === colon && hash + 1 === digitsStart && position < hash;
  }
  const at = position - CASE.length;
  if (at < source.start) return undefined;
  for (let offset = 0; offset < CASE.length; offset++) {
    if ((source.at(at + offset) | 0x20) !== CASE[offset]) return undefined;
  }
  const lineStart = skipBlanksBack(source, at);
  return lineStart === source.start || source.at(lineStart - 1) === NEWLINE
    ? { at, number, isExact }
    : undefined;
}

/** The first label that starts at `from` or later. */
export function labelFrom(source: ByteSource, from: number): Label | undefined {
  for (let colon = source.find(COLON, from); colon < source.limit; colon = source.find(COLON, colon + 1)) {
    const label = labelEndingAt(source, colon);
    if (label && label.at >= from) return label;
  }
  return undefined;
}

/** The last label that lies wholly between `floor` and `before`. */
export function labelBefore(source: ByteSource, before: number, floor: number): Label | undefined {
  for (
    let colon = source.findBack(COLON, before, floor);
    colon >= 0;
    colon = source.findBack(COLON, colon, floor)
  ) {
    const label = labelEndingAt(source, colon);
    if (label) return label.at >= floor ? label : undefined;
  }
  return undefined;
}
