import { copyFileSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { statOf } from '../../files/listing.ts';
import { MB } from '../../model/limits.ts';

// A sandbox that serves many runs cannot mount the files of each, so it gets copies.

/** Copying more takes longer than making a sandbox. */
const MOST_COPIED_BYTES = 4 * MB;

export function isWorthCopying(path: string): boolean {
  const stats = statOf(path);
  return Boolean(stats?.isFile() && stats.size <= MOST_COPIED_BYTES);
}

/** Copies of the files in `folder`, each under its key. Undefined if one of them is too large. */
export function copiesIn<Name extends string>(folder: string, files: Record<Name, string>) {
  const given = Object.entries<string>(files);
  if (!given.every(([, path]) => isWorthCopying(path))) return undefined;
  mkdirSync(folder, { recursive: true });
  for (const [name, path] of given) {
    // The last copy may be read-only, as its original was.
    rmSync(join(folder, name), { force: true });
    copyFileSync(path, join(folder, name));
  }
  return Object.fromEntries(given.map(([name]) => [name, join(folder, name)])) as Record<Name, string>;
}
