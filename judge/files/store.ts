import { hash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UnavailableError } from '../model/errors.ts';
import { MB } from '../model/limits.ts';
import { draftPath } from './atomic.ts';
import { causeOf, isSystemError } from './failures.ts';
import { filesBelow } from './listing.ts';
import { cacheFolder } from './places.ts';
import { renamePatiently } from './rename.ts';

// The cache's entries: folders that never change once they are there, named by what went into them.

export const SEAL = '.seal';
const HASHED_UP_TO = 1 * MB;
export const HOUR_MS = 3_600_000;

export function digest(content: string | Uint8Array): string {
  return hash('sha256', content).slice(0, 32);
}

export function entriesFolder(): string {
  return join(cacheFolder(), 'builds');
}

/** Hashing a 100 MB precompiled header would cost what it saves, so large files go by their date. */
function fingerprint(folder: string): string {
  const files = filesBelow(folder).filter((name) => name !== SEAL);
  return JSON.stringify(
    files.map((name) => {
      const path = `${folder}/${name}`;
      const { size, mtimeMs, mode } = statSync(path);
      return [name, size, mode & 0o100, size > HASHED_UP_TO ? mtimeMs : digest(readFileSync(path))];
    }),
  );
}

function markUsed(seal: string): void {
  if (Date.now() - statSync(seal).mtimeMs < HOUR_MS / 2) return;
  try {
    utimesSync(seal, new Date(), new Date());
  } catch {
    // A read-only cache is still good to read.
  }
}

/** The entry's folder, if it is there and undamaged. */
export function findEntry(key: string): string | undefined {
  const folder = join(entriesFolder(), key);
  try {
    if (readFileSync(join(folder, SEAL), 'utf8') !== fingerprint(folder)) return undefined;
    markUsed(join(folder, SEAL));
    return folder;
  } catch {
    return undefined;
  }
}

export function discardEntry(folder: string): void {
  const draft = draftPath(entriesFolder());
  try {
    renamePatiently(folder, draft);
  } catch {
    // Another judge has removed it.
  }
  rmSync(draft, { recursive: true, force: true });
}

function publish(draft: string, key: string): string {
  const folder = join(entriesFolder(), key);
  for (let attempt = 1; ; attempt++) {
    try {
      renamePatiently(draft, folder);
      return folder;
    } catch (error) {
      // Another judge was quicker, or a damaged entry is in the way.
      if (findEntry(key)) return folder;
      if (attempt === 3) throw error;
      discardEntry(folder);
    }
  }
}

function cacheFailure(error: unknown): unknown {
  if (!isSystemError(error)) return error;
  return new UnavailableError(
    `Cannot write to the cache ${cacheFolder()}: ${causeOf(error)}.\n` +
      'Make room there, or set JUDGE_CACHE to a folder that you can write to.',
  );
}

/** Has `fill` write an entry's files, and then makes them appear all at once. A key may depend on that work. */
export async function addEntry(
  key: string | (() => string),
  fill: (folder: string) => unknown,
): Promise<string> {
  let draft: string | undefined;
  try {
    draft = draftPath(entriesFolder());
    mkdirSync(draft);
    await fill(draft);
    writeFileSync(join(draft, SEAL), fingerprint(draft));
    return publish(draft, typeof key === 'string' ? key : key());
  } catch (error) {
    throw cacheFailure(error);
  } finally {
    if (draft) rmSync(draft, { recursive: true, force: true });
  }
}
