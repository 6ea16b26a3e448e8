import { join } from 'node:path';
import { replaceFile } from '../files/atomic.ts';
import { isFile } from '../files/listing.ts';
import { dataFolder } from '../files/places.ts';

// One file for each solved problem, so that two judges at once lose nothing.

function recordOf(archivePath: string): string {
  return join(dataFolder(), 'solved', `${encodeURIComponent(archivePath)}.json`);
}

export function isSolved(archivePath: string): boolean {
  return isFile(recordOf(archivePath));
}

/** The first solution stays on record. */
export function recordSolved(archivePath: string, solution: string): void {
  if (isSolved(archivePath)) return;
  const record = { version: 1, problem: archivePath, solution, solvedAt: new Date().toISOString() };
  replaceFile(recordOf(archivePath), `${JSON.stringify(record, null, 2)}\n`);
}
