import { AsyncLocalStorage } from 'node:async_hooks';
import { basename, dirname, extname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { userFolder } from './user-folders.ts';

const callersFolder = new AsyncLocalStorage<string>();

/** Where the user's paths count from. A library call may have its own, so nothing else asks the process. */
export function currentFolder(): string {
  return callersFolder.getStore() ?? process.cwd();
}

/** Runs `work`, and all that it awaits, with `folder` as the current one. */
export function inFolder<Result>(folder: string, work: () => Result): Result {
  // Tracking slows every promise of the process, so it is started only where it changes something.
  return folder === currentFolder() ? work() : callersFolder.run(folder, work);
}

/** For each zip that serves as a folder, where it is unpacked. The user sees and types `task.zip/sol/a.cpp`. */
const unpackedFolders = new Map<string, string>();

export function standInForZip(zip: string, folder: string): void {
  unpackedFolders.set(zip, folder);
}

/** The absolute form of a path that the user gave. */
export function fullPath(...parts: string[]): string {
  const path = resolve(currentFolder(), ...parts);
  for (const [zip, folder] of unpackedFolders)
    if (path.startsWith(zip + sep)) return folder + path.slice(zip.length);
  return path;
}

/** The path by way of its zip, if it lies in one that was unpacked. */
export function zippedPath(path: string): string | undefined {
  for (const [zip, folder] of unpackedFolders)
    if (isInside(folder, path)) return zip + path.slice(folder.length);
  return undefined;
}

/** The variable that says where temporary files go. */
export const TEMPORARY_VARIABLE = process.platform === 'win32' ? 'TEMP' : 'TMPDIR';

/** Builds and downloads: all that can be made again. */
export function cacheFolder(): string {
  return resolve(process.env.JUDGE_CACHE || userFolder('cache'));
}

/** V8's compiled code of the judge itself. */
export function startupFolder(): string {
  return join(cacheFolder(), 'startup');
}

/** `config.yaml` and the user's templates. */
export function configFolder(): string {
  return resolve(process.env.JUDGE_CONFIG || userFolder('config'));
}

/** What cannot be made again: solved problems and saved timings. */
export function dataFolder(): string {
  return resolve(process.env.JUDGE_DATA || userFolder('data'));
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** A path with `/` between its parts, as names of tests and packed files have on every system. */
export function withSlashes(path: string, separator: string = sep): string {
  return path.replaceAll(separator, '/');
}

/** A path as the user would type it from here. */
export function shownPath(path: string): string {
  const unpacked = fullPath(path);
  const full = zippedPath(unpacked) ?? unpacked;
  const way = relative(currentFolder(), full) || '.';
  return way.startsWith(`..${sep}..${sep}`) ? full : way;
}

/** `folder` and each folder above it. */
export function foldersUpFrom(folder: string): string[] {
  const parent = resolve(folder, '..');
  return parent === resolve(folder) ? [parent] : [resolve(folder), ...foldersUpFrom(parent)];
}

/** The deepest folder that holds all these paths. Empty if they lie on different drives. */
export function commonFolder(paths: string[]): string {
  const holdsAll = (folder: string) => paths.every((path) => isInside(folder, dirname(path)));
  return foldersUpFrom(dirname(paths[0] ?? '')).find(holdsAll) ?? '';
}

/** A file's name without its extension. */
export function stemOf(path: string): string {
  return basename(path, extname(path));
}
