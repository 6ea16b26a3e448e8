import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { replaceFile } from '../files/atomic.ts';
import type { ArchiveEntry } from '../model/archive.ts';
import { downloadsFolder } from './downloads.ts';
import { entryAt, inContestOrder, STATEMENT } from './layout.ts';

/** What a git repository of the archive holds, known without any of its files. */
export interface Catalogue {
  source: string;
  entries: ArchiveEntry[];
}

const SAVED = v.object({ version: v.literal(1), source: v.string(), problems: v.array(v.string()) });

function cataloguePath(): string {
  return join(downloadsFolder(), 'catalogue.json');
}

/** Only what has the very form of a problem's path is kept, since it becomes a path in the cache. */
function catalogueOf(source: string, paths: string[]): Catalogue {
  const entries = paths.flatMap((path) => {
    const entry = entryAt(path);
    return entry?.path === path ? [entry] : [];
  });
  return { source, entries: inContestOrder(entries) };
}

export function catalogueOfFiles(source: string, files: string[]): Catalogue {
  const suffix = `/${STATEMENT}`;
  const paths = files.filter((file) => file.endsWith(suffix)).map((file) => file.slice(0, -suffix.length));
  return catalogueOf(source, paths);
}

/** One that is lost or damaged is only downloaded again. */
export function savedCatalogue(): Catalogue | undefined {
  try {
    const { source, problems } = v.parse(SAVED, JSON.parse(readFileSync(cataloguePath(), 'utf8')));
    return catalogueOf(source, problems);
  } catch {
    return undefined;
  }
}

export function saveCatalogue({ source, entries }: Catalogue): void {
  const saved: v.InferOutput<typeof SAVED> = {
    version: 1,
    source,
    problems: entries.map(({ path }) => path),
  };
  replaceFile(cataloguePath(), `${JSON.stringify(saved, null, 1)}\n`);
}
