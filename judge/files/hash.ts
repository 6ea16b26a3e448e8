import { createHash, hash } from 'node:crypto';
import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { MB } from '../model/limits.ts';
import { withFileFailure } from './failures.ts';
import { sizeOf, stampOf } from './listing.ts';
import { readMemo, writeMemo } from './memos.ts';

function hashInChunks(path: string): string {
  const [hasher, chunk] = [createHash('sha256'), Buffer.allocUnsafe(4 * MB)];
  const file = openSync(path, 'r');
  try {
    for (let length = readSync(file, chunk); length > 0; length = readSync(file, chunk))
      hasher.update(chunk.subarray(0, length));
  } finally {
    closeSync(file);
  }
  return hasher.digest('hex');
}

/** SHA-256 of a file, in hex. That of a large one is remembered until the file is saved. */
export function hashOfFile(path: string): string {
  if (sizeOf(path) <= MB) return withFileFailure('read', path, () => hash('sha256', readFileSync(path)));
  const question = `the hash of ${path} at ${stampOf(path)}`;
  const known = readMemo(question);
  if (known) return known;
  const found = withFileFailure('read', path, () => hashInChunks(path));
  writeMemo(question, found);
  return found;
}
