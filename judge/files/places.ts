import { AsyncLocalStorage } from 'node:async_hooks';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, extname, isAbsolute, join, relative, resolve, sep } from 'node:path';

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

/** The variable that says where temporary files go. */
export const TEMPORARY_VARIABLE = process.platform === 'win32' ? 'TEMP' : 'TMPDIR';

const USER_FOLDERS = {
  cache: { xdg: 'XDG_CACHE_HOME', home: '.cache', darwin: 'Caches', win32: 'LOCALAPPDATA' },
  config: { xdg: 'XDG_CONFIG_HOME', home: '.config', darwin: 'Application Support', win32: 'APPDATA' },
  data: { xdg: 'XDG_DATA_HOME', home: '.local/share', darwin: 'Application Support', win32: 'LOCALAPPDATA' },
};

/** The system's usual place, unless a folder is already there in the place that Linux would use. */
export function userFolder(
  kind: keyof typeof USER_FOLDERS,
  platform = process.platform,
  env = process.env,
): string {
  const { xdg, home, darwin, win32 } = USER_FOLDERS[kind];
  const unless = (taken: string, usual: string) => (existsSync(taken) ? taken : usual);
  if (platform === 'win32' && env.LOCALAPPDATA) {
    const usual = join(env[win32] ?? env.LOCALAPPDATA, 'jamjudge', kind);
    return unless(join(env.LOCALAPPDATA, 'jamjudge', home.slice(1)), usual);
  }
  const homeFolder = env.HOME || homedir();
  const onLinux = join(env[xdg] || join(homeFolder, home), 'jamjudge');
  if (platform !== 'darwin' || env[xdg]) return onLinux;
  return unless(onLinux, join(homeFolder, 'Library', darwin, 'jamjudge', kind));
}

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

/** A file's name without its extension. */
export function stemOf(path: string): string {
  return basename(path, extname(path));
}
