import { accessSync, type Dirent, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sortNaturally } from '../model/names.ts';
import { fileFailure, isSystemError } from './failures.ts';
import { foldersUpFrom, isInside } from './places.ts';

/** Undefined for whatever cannot be reached, a loop of links included. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function isFile(path: string): boolean {
  return statOf(path)?.isFile() ?? false;
}

export function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory() ?? false;
}

/** Changes whenever the file is saved or replaced, and when a folder gains or loses a name. Empty if it is absent. */
export function stampOf(path: string): string {
  const stats = statOf(path);
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : '';
}

/** In bytes; 0 for whatever cannot be reached. */
export function sizeOf(path: string): number {
  return statOf(path)?.size ?? 0;
}

export function totalSizeOf(paths: string[]): number {
  return paths.reduce((total, path) => total + sizeOf(path), 0);
}

/** The nearest file of this name beside or above a source, such as its project's manifest. */
export function fileAbove(path: string, name: string): string | undefined {
  return foldersUpFrom(dirname(path))
    .map((folder) => join(folder, name))
    .find(isFile);
}

/** A path with its links resolved, or undefined if it leads nowhere. */
export function realPathOf(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

/** `mode` is `R_OK`, `W_OK` or `X_OK`. */
export function mayAccess(path: string, mode: number): boolean {
  try {
    accessSync(path, mode);
    return true;
  } catch {
    return false;
  }
}

export interface Listing {
  /** A broken link counts as a file, so that a test behind it is reported and not passed over. */
  files: string[];
  folders: string[];
}

/** The names in a folder in natural order, hidden ones aside. A missing folder is empty. */
export function listFolder(folder: string): Listing {
  let entries: Dirent[];
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    const isAbsent = isSystemError(error) && (error.code === 'ENOENT' || error.code === 'ENOTDIR');
    if (isAbsent) return { files: [], folders: [] };
    throw fileFailure('list', folder, error);
  }
  const listing: Listing = { files: [], folders: [] };
  for (const entry of entries) {
    if (entry.name.startsWith('.')) continue;
    const holdsFiles = entry.isSymbolicLink() ? isFolder(join(folder, entry.name)) : entry.isDirectory();
    (holdsFiles ? listing.folders : listing.files).push(entry.name);
  }
  return { files: sortNaturally(listing.files), folders: sortNaturally(listing.folders) };
}

/** The full paths of a folder's files, or of those with a wanted name. */
export function filesIn(folder: string, isWanted: (name: string) => boolean = () => true): string[] {
  const { files } = listFolder(folder);
  return files.filter(isWanted).map((name) => join(folder, name));
}

/** The folders in a folder, without links that lead back up to it and would repeat it for ever. */
export function foldersToEnter(folder: string, names = listFolder(folder).folders): string[] {
  return names.filter((name) => !isInside(realpathSync(join(folder, name)), realpathSync(folder)));
}

/** Every file below a folder, as a path from it. Links to folders are not followed, so loops end. */
export function filesBelow(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) => {
      if (entry.isFile()) return [entry.name];
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return filesBelow(path).map((name) => join(entry.name, name));
      return isFile(path) ? [entry.name] : [];
    })
    .sort();
}

/** A file itself, or every file below a folder, by its full path. */
export function filesAt(path: string): string[] {
  return isFolder(path) ? filesBelow(path).map((name) => join(path, name)) : [path];
}
