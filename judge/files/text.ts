import { isUtf8 } from 'node:buffer';
import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { UsageError } from '../model/errors.ts';
import { MB } from '../model/limits.ts';
import { withFileFailure } from './failures.ts';
import { sizeOf } from './listing.ts';
import { shownPath } from './places.ts';

const MAX_TEXT_MB = 16;

/** Tells UTF-16 by its BOM, or by the zero byte beside each of two leading ASCII characters. */
export function utf16Order(start: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  const [first, second, third, fourth] = start;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  if (first && second === 0 && third && fourth === 0) return 'utf-16le';
  if (first === 0 && second && third === 0 && fourth) return 'utf-16be';
  return null;
}

export function hasUtf8Bom(start: Uint8Array): boolean {
  return start[0] === 0xef && start[1] === 0xbb && start[2] === 0xbf;
}

/** Text as an editor saved it, UTF-8 or UTF-16, without its BOM. */
export function decodeText(bytes: Buffer): string {
  const order = utf16Order(bytes);
  return order ? new TextDecoder(order).decode(bytes) : bytes.toString('utf8', hasUtf8Bom(bytes) ? 3 : 0);
}

/** Reads a config file, statement or source whole. Test data is streamed and has no such limit. */
export function readText(path: string): string {
  if (sizeOf(path) > MAX_TEXT_MB * MB) {
    throw new UsageError(`${shownPath(path)} is over ${MAX_TEXT_MB} MB, the most for a file of its kind.`);
  }
  return withFileFailure('read', path, () => decodeText(readFileSync(path)));
}

/** Up to `length` bytes from one end of a file. */
export function readEnd(path: string, end: 'head' | 'tail', length: number): Buffer {
  const descriptor = openSync(path, 'r');
  try {
    const { size } = fstatSync(descriptor);
    const bytes = Buffer.allocUnsafe(Math.min(length, size));
    const position = end === 'head' ? 0 : size - bytes.length;
    return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, position));
  } finally {
    closeSync(descriptor);
  }
}

/** A program's bytes as text. A byte that is no UTF-8 becomes `\xFF`, so two such never look alike. */
export function bytesToText(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString('utf8');
  let text = '';
  for (let at = 0; at < bytes.length; ) {
    const lead = bytes[at] ?? 0;
    const length = lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    const character = bytes.subarray(at, at + length);
    const isValid = isUtf8(character);
    text += isValid ? character.toString('utf8') : `\\x${lead.toString(16).toUpperCase()}`;
    at += isValid ? length : 1;
  }
  return text;
}
