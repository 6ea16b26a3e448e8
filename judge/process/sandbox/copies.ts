import { copyFileSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { statOf } from '../../files/listing.ts';
import { MB } from '../../model/limits.ts';

// A sandbox that serves many runs cannot mount the files of each, so it gets copies.

/** Copying more takes longer than making a sandbox. */
const MOST_COPIED_BYTES = 4 * MB;

export function isWorthCopying(path: string): boolean {
  const stats = statOf(path);
  return Boolean(stats?.isFile() && stats.size <= MOST_COPIED_BYTES);
}

/**
 * Makes `folder` hold copies of these files alone. Each keeps its whole path below it, since a program may look at
 * that. Undefined if one of them is too large.
 */
export function copiesIn<Name extends string>(folder: string, files: Record<Name, string>) {
  const given = Object.entries<string>(files);
  if (!given.every(([, path]) => isWorthCopying(path))) return undefined;
  mkdirSync(folder, { recursive: true });
  // The folder itself is mounted, and must stay.
  for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true });
  for (const path of new Set(given.map(([, path]) => path))) {
    mkdirSync(join(folder, dirname(path)), { recursive: true });
    copyFileSync(path, join(folder, path));
  }
  return Object.fromEntries(given.map(([name, path]) => [name, join(folder, path)])) as Record<Name, string>;
}
