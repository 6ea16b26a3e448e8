import { AsyncLocalStorage } from 'node:async_hooks';
import { homedir } from 'node:os';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';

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

/** The absolute form of a path that the user gave. */
export function fullPath(...parts: string[]): string {
  return resolve(currentFolder(), ...parts);
}

function userFolder(xdgVariable: string, underHome: string): string {
  const windows = process.platform === 'win32' ? process.env.LOCALAPPDATA : undefined;
  if (windows) return join(windows, 'jamjudge', underHome.slice(1));
  return join(process.env[xdgVariable] || join(homedir(), underHome), 'jamjudge');
}

/** Builds and downloads: all that can be made again. */
export function cacheFolder(): string {
  return resolve(process.env.JUDGE_CACHE || userFolder('XDG_CACHE_HOME', '.cache'));
}

/** V8's compiled code of the judge itself. */
export function startupFolder(): string {
  return join(cacheFolder(), 'startup');
}

/** `config.yaml` and the user's templates. */
export function configFolder(): string {
  return resolve(process.env.JUDGE_CONFIG || userFolder('XDG_CONFIG_HOME', '.config'));
}

/** What cannot be made again: solved problems and saved timings. */
export function dataFolder(): string {
  return resolve(process.env.JUDGE_DATA || userFolder('XDG_DATA_HOME', '.local/share'));
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** A path as the user would type it from here. */
export function shownPath(path: string): string {
  const way = relative(currentFolder(), fullPath(path)) || '.';
  return way.startsWith(`..${sep}..${sep}`) ? fullPath(path) : way;
}

/** `folder` and each folder above it. */
export function foldersUpFrom(folder: string): string[] {
  const parent = resolve(folder, '..');
  return parent === resolve(folder) ? [parent] : [resolve(folder), ...foldersUpFrom(parent)];
}
