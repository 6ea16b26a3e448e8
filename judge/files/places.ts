import { homedir } from 'node:os';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';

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
  const way = relative(process.cwd(), path) || '.';
  return way.startsWith(`..${sep}..${sep}`) ? resolve(path) : way;
}

/** `folder` and each folder above it. */
export function foldersUpFrom(folder: string): string[] {
  const parent = resolve(folder, '..');
  return parent === resolve(folder) ? [parent] : [resolve(folder), ...foldersUpFrom(parent)];
}
