import { realpathSync } from 'node:fs';
import { savedCatalogue } from '../archive/catalogue.ts';
import { downloadedEntries } from '../archive/downloads.ts';
import { entriesBelow, inContestOrder } from '../archive/layout.ts';
import { filterEntries } from '../archive/search.ts';
import { readSettings } from '../archive/settings.ts';
import { isSolved } from '../archive/solved.ts';
import { isFolder } from '../files/listing.ts';
import { currentFolder, fullPath } from '../files/places.ts';
import { type FoundProblems, problemsHere, readFolder, readWorkspace } from '../formats/locate.ts';
import { findWorkspace } from '../formats/workspace/read.ts';
import type { ArchiveEntry, ArchiveFilter, ListedEntry } from '../model/archive.ts';
import { UsageError } from '../model/errors.ts';
import type { Problem } from '../model/problem.ts';
import { demandTests } from './targets/targets.ts';

export interface ListRequest extends ArchiveFilter {
  /** Lists the downloaded catalogue, wherever the current folder is. */
  archive?: boolean;
}

export type Listing =
  { problems: Problem[]; unreadable: { name: string; message: string }[] } | { entries: ListedEntry[] };

type KnownEntry = ArchiveEntry & { folder?: string };

function catalogueEntries(): KnownEntry[] {
  const known = [...(savedCatalogue()?.entries ?? []), ...downloadedEntries()];
  return inContestOrder([...new Map(known.map((entry) => [entry.path, entry])).values()]);
}

function titleOf({ folder, slug }: KnownEntry): string {
  if (folder) return readSettings(folder).title;
  return slug.replaceAll('_', ' ').replace(/(?<=^| )\w/g, (letter) => letter.toUpperCase());
}

function listArchive(entries: KnownEntry[], filter: ArchiveFilter): Listing {
  if (entries.length === 0) {
    throw new UsageError(
      "The archive's list of problems is not here yet. If you have a copy of the archive: judge list FOLDER",
      { kind: 'get-catalogue' },
    );
  }
  const listed = filterEntries(entries, filter).map((entry) => ({
    ...entry,
    title: titleOf(entry),
    folder: entry.folder ?? null,
    solved: isSolved(entry.path),
  }));
  return { entries: listed.filter(({ solved }) => solved === (filter.solved ?? solved)) };
}

async function problemsIn(folder: string): Promise<FoundProblems> {
  if (findWorkspace(folder) === folder) return readWorkspace(folder);
  return { problems: [await readFolder(folder)], unreadable: [] };
}

/**
 * `judge list`: the folder that the first word names, or else the current one. Where that holds no problem,
 * or a filter fits only the archive, it is the downloaded catalogue.
 */
export async function listProblems(request: ListRequest = { words: [] }): Promise<Listing> {
  const [first = '', ...others] = request.words;
  if (request.archive) return listArchive(catalogueEntries(), request);
  const named = first && isFolder(fullPath(first)) ? realpathSync(fullPath(first)) : undefined;
  if (!named && /^[./~]/.test(first)) throw new UsageError(`There is no folder ${first}.`);
  const words = named ? others : request.words;
  const stored = entriesBelow(named ?? currentFolder());
  if (stored.length > 0) return listArchive(stored, { ...request, words });

  const needsArchive = (request.contest ?? request.year ?? request.round ?? request.solved) !== undefined;
  if (needsArchive && named) throw new UsageError(`${first} holds no problem of Google's archive.`);
  if (needsArchive) return listArchive(catalogueEntries(), request);
  const { problems, unreadable } = await (named ? problemsIn(named) : problemsHere());
  const isEmpty = problems.some(({ format, tests }) => format === 'loose' && tests.length === 0);
  const catalogue = isEmpty && !named ? catalogueEntries() : [];
  if (catalogue.length > 0) return listArchive(catalogue, request);
  if (isEmpty) problems.forEach(demandTests);
  const fits = ({ name, title }: Problem) =>
    words.every((word) => `${name} ${title}`.toLowerCase().includes(word.toLowerCase()));
  return {
    problems: problems.filter(fits),
    unreadable: unreadable.map(({ name, fault }) => ({ name, message: fault.message })),
  };
}
