import { join } from 'node:path';
import { cacheFolder } from '../files/places.ts';
import type { StoredEntry } from '../model/archive.ts';
import { UsageError } from '../model/errors.ts';
import { entriesBelow } from './layout.ts';
import { namedExactly } from './search.ts';

/** Laid out as the archive is. A problem's folder appears there whole or not at all. */
export function downloadsFolder(): string {
  return join(cacheFolder(), 'archive');
}

export function downloadedEntries(): StoredEntry[] {
  return entriesBelow(downloadsFolder());
}

/** The folder of the downloaded problem that `name` stands for, if there is one. */
export function findDownloaded(name: string): string | undefined {
  const found = namedExactly(downloadedEntries(), name);
  if (found.length <= 1) return found[0]?.folder;
  const paths = found.map(({ path }) => `\n  ${path}`).join('');
  throw new UsageError(`Several downloaded problems are called "${name}". Name one by its path:${paths}`);
}

/** The slugs of the downloaded problems, for suggestions and completion. */
export function downloadedSlugs(): string[] {
  return [...new Set(downloadedEntries().map(({ slug }) => slug))];
}
