import { statSync } from 'node:fs';
import { join } from 'node:path';
import { replaceFile } from './atomic.ts';
import { isFile, isFolder, listFolder } from './listing.ts';
import { dataFolder } from './places.ts';

// The outputs that were written for upload. One is known by its size and the instant of its writing, which
// a move keeps, and which the real answer does not share even if it has the same bytes.

function recordsFolder(): string {
  return join(dataFolder(), 'outputs');
}

function recordName(path: string): string {
  const { size, mtimeNs } = statSync(path, { bigint: true });
  return `${size}-${mtimeNs}.json`;
}

export function recordOwnOutput(path: string): void {
  replaceFile(join(recordsFolder(), recordName(path)), `${JSON.stringify({ version: 1, path })}\n`);
}

/** Gives the means to ask about many files. */
export function ownOutputFinder(): (path: string) => boolean {
  const records = new Set(isFolder(recordsFolder()) ? listFolder(recordsFolder()).files : []);
  return (path) => records.size > 0 && isFile(path) && records.has(recordName(path));
}
