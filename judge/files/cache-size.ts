import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { MB } from '../model/limits.ts';
import { filesAt, filesIn, listFolder, statOf, totalSizeOf } from './listing.ts';
import { memosFolder, readMemo, writeMemo } from './memos.ts';
import { discardEntry, entriesFolder, HOUR_MS, SEAL } from './store.ts';

const MEMO_LIFE_MS = 30 * 24 * HOUR_MS;

export function bytesBelow(folder: string): number {
  try {
    return totalSizeOf(filesAt(folder));
  } catch {
    return 0;
  }
}

function ageMs(path: string): number {
  return Date.now() - (statOf(path)?.mtimeMs ?? 0);
}

/** Removes the least recently used builds above the limit. Those of the last hour may be running. */
export function trimCache(limitMb: number): void {
  const entries = listFolder(entriesFolder())
    .folders.map((name) => join(entriesFolder(), name))
    .map((folder) => ({ folder, bytes: bytesBelow(folder), age: ageMs(join(folder, SEAL)) }))
    .sort((left, right) => left.age - right.age);
  let kept = 0;
  for (const { folder, bytes, age } of entries) {
    kept += bytes;
    if (kept > limitMb * MB && age > HOUR_MS) discardEntry(folder);
  }
  for (const memo of filesIn(memosFolder())) {
    if (ageMs(memo) > MEMO_LIFE_MS) rmSync(memo, { force: true });
  }
}

/** Adding up a full cache takes longer than a small build, so it is done once an hour. */
export function trimCacheIfDue(limitMb: number): void {
  const question = `when the cache was trimmed to ${limitMb}`;
  if (Date.now() - Number(readMemo(question) ?? 0) < HOUR_MS) return;
  writeMemo(question, String(Date.now()));
  trimCache(limitMb);
}
