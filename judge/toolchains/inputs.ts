import { lstatSync, readFileSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileFailure } from '../files/failures.ts';
import { isFile, stampOf, statOf } from '../files/listing.ts';
import { readMemo, writeMemo } from '../files/memos.ts';
import { digest, findEntry } from '../files/store.ts';

// A build is reused only while all that it read, and every place where it looked, is as it was.

/** File times come from a clock that may lag this far behind. */
const CLOCK_TICK_MS = 10;

/** What decided a build besides its recipe. A build that cannot know gives null, and is never reused. */
export interface Inputs {
  /** The user's files that it read. They go by their content. */
  read: string[];
  /** Places where it looked, and installed files. They go by their stamp: a folder's changes with its names. */
  sought: string[];
}

export const NO_INPUTS: Inputs = { read: [], sought: [] };

export function joinInputs(...parts: Inputs[]): Inputs {
  const read = new Set(parts.flatMap((part) => part.read));
  const sought = new Set(parts.flatMap((part) => part.sought).filter((path) => !read.has(path)));
  return { read: [...read], sought: [...sought] };
}

/** `path`, or the first part of it that is missing, which stands for all that could appear below. */
export function firstMissing(path: string): string {
  const folder = dirname(path);
  return folder === path || statOf(folder) ? path : firstMissing(folder);
}

/** `path`, or the folder in which it would appear. For folders that seldom change, one stamp serves all names. */
export function nearestPresent(path: string): string {
  return statOf(path) ? path : dirname(firstMissing(path));
}

/** A link's target counts, since the file's neighbours are looked for there. */
function contentOf(path: string): unknown {
  const stats = statOf(path);
  try {
    return stats?.isFile() && [realpathSync.native(path), stats.mode & 0o100, digest(readFileSync(path))];
  } catch (error) {
    throw fileFailure('read', path, error);
  }
}

/** `key`, narrowed to the present state of the inputs. */
export function keyWith(key: string, { read, sought }: Inputs): string {
  return `${key}-${digest(JSON.stringify([read, read.map(contentOf), sought, sought.map(stampOf)]))}`;
}

/** After a save in mid-build nobody knows which version was compiled. A file that is gone was misnamed or moved. */
export function heldStillSince(startedAt: number, { read, sought }: Inputs): boolean {
  const wasSaved = (path: string) => {
    const target = statOf(path);
    if (!target?.isFile()) return false;
    return Math.max(target.ctimeMs, lstatSync(path).ctimeMs) >= startedAt - CLOCK_TICK_MS;
  };
  return read.every(isFile) && ![...read, ...sought].some(wasSaved);
}

/** Inputs are known only after a build, so those of the last one are remembered under the recipe's key. */
export function rememberInputs(key: string, inputs: Inputs): void {
  writeMemo(key, JSON.stringify(inputs));
}

/** The entry that was made under `key`, if its inputs are unchanged. */
export function findUnchanged(key: string): { folder: string; inputs: Inputs } | undefined {
  const memo = readMemo(key);
  if (memo === undefined) return undefined;
  const inputs: Inputs = JSON.parse(memo);
  const folder = findEntry(keyWith(key, inputs));
  return folder === undefined ? undefined : { folder, inputs };
}
