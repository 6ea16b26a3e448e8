import { type ByteSource, isDigit } from '../files/byte-source.ts';
import type { Tolerance } from '../model/judging.ts';

const [PLUS, MINUS, POINT, LOWER_E, ZERO] = [0x2b, 0x2d, 0x2e, 0x65, 0x30];
/** Up to here a power of ten is an exact double, so one division rounds correctly. */
const POWERS_OF_TEN = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
const MAX_NUMBER_BYTES = 1_000_000;
const MAX_EXACT_EXPONENT = 2000;
const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:[eE]([+-]?\d+))?$/;

/** A token's value, or NaN if it is no finite decimal number. Reads the common forms in place. */
export function readNumber(source: ByteSource, from: number, to: number): number {
  if (to - from > MAX_NUMBER_BYTES) return Number.NaN;
  const sign = source.at(from);
  let mantissa = 0;
  let digits = 0;
  let decimals = -1;
  let position = sign === PLUS || sign === MINUS ? from + 1 : from;
  for (; position < to; position++) {
    const byte = source.at(position);
    if (isDigit(byte)) {
      mantissa = mantissa * 10 + (byte - ZERO);
      digits++;
      if (decimals >= 0) decimals++;
    } else if (byte === POINT && decimals < 0) decimals = 0;
    else if ((byte | 0x20) === LOWER_E) break;
    else return Number.NaN;
  }
  if (digits === 0) return Number.NaN;
  const scale = POWERS_OF_TEN[Math.max(decimals, 0)];
  if (position === to && mantissa <= Number.MAX_SAFE_INTEGER && scale !== undefined) {
    return (sign === MINUS ? -mantissa : mantissa) / scale;
  }
  const text = source.text(from, to);
  const value = position === to || DECIMAL.test(text) ? Number(text) : Number.NaN;
  return Number.isFinite(value) ? value : Number.NaN;
}

export function isInteger(source: ByteSource, from: number, to: number): boolean {
  const sign = source.at(from);
  const first = sign === PLUS || sign === MINUS ? from + 1 : from;
  let position = first;
  while (position < to && isDigit(source.at(position))) position++;
  return position === to && to > first;
}

/** Where an integer's digits start, past its sign and leading zeros. Zero has none. */
function significantStart(source: ByteSource, from: number, to: number): number {
  let position = isDigit(source.at(from)) ? from : from + 1;
  while (position < to && source.at(position) === ZERO) position++;
  return position;
}

type Token = [source: ByteSource, from: number, to: number];

/** Compares in place, since an integer may have any length. */
export function areEqualIntegers(
  [left, leftFrom, leftTo]: Token,
  [right, rightFrom, rightTo]: Token,
): boolean {
  const haveSameSign = (left.at(leftFrom) === MINUS) === (right.at(rightFrom) === MINUS);
  const leftStart = significantStart(left, leftFrom, leftTo);
  const rightStart = significantStart(right, rightFrom, rightTo);
  const length = leftTo - leftStart;
  if (length !== rightTo - rightStart || (length > 0 && !haveSameSign)) return false;
  for (let offset = 0; offset < length; offset++)
    if (left.at(leftStart + offset) !== right.at(rightStart + offset)) return false;
  return true;
}

export function allowedError(expected: number, { absolute, relative }: Tolerance): number {
  return Math.max(absolute ?? 0, (relative ?? 0) * Math.abs(expected));
}

function toFraction(text: string): { units: bigint; exponent: number } {
  const [, sign, whole, decimals = '', exponent = '0'] = DECIMAL.exec(text) ?? [];
  return { units: BigInt(`${sign}${whole}${decimals}`), exponent: Number(exponent) - decimals.length };
}

/**
 * Decides in decimal arithmetic, for an error so near the bound that rounding would tip it:
 * 0.500001 is within 1e-6 of 0.5, though as doubles it is not. Undefined for absurd exponents.
 */
export function isExactlyWithin(expected: string, actual: string, tolerance: Tolerance): boolean | undefined {
  const texts = [expected, actual, String(tolerance.absolute ?? 0), String(tolerance.relative ?? 0)];
  const fractions = texts.map(toFraction);
  if (fractions.some(({ exponent }) => Math.abs(exponent) > MAX_EXACT_EXPONENT)) return undefined;
  const places = Math.max(0, ...fractions.map(({ exponent }) => -exponent));
  const [answer = 0n, given = 0n, absolute = 0n, relative = 0n] = fractions.map(
    ({ units, exponent }) => units * 10n ** BigInt(exponent + places),
  );
  const size = (value: bigint) => (value < 0n ? -value : value);
  const error = size(answer - given);
  return error <= absolute || error * 10n ** BigInt(places) <= relative * size(answer);
}
