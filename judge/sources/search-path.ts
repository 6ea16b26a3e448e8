import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { isFile, isFolder, statOf } from '../files/listing.ts';
import { currentFolder, foldersUpFrom, fullPath, isInside } from '../files/places.ts';
import type { Language } from '../model/program.ts';
import type { Source } from '../model/source.ts';

// The folders in which a program's other files may lie.

const INSTALLED = /^\/(usr\/(?!src)|opt\/homebrew\/)|[/\\]((site|dist)-packages|node_modules|gems)($|[/\\])/;

/** Whether a file belongs to the system or to an installed library, and not to the user. */
export function isInstalled(path: string): boolean {
  return INSTALLED.test(path);
}

/** The program's folder and those above it, up to its repository's root, or else to the current folder. */
export function foldersAround({ main, options: { home } }: Pick<Source, 'main' | 'options'>): string[] {
  const folders = foldersUpFrom(isFolder(main) ? main : dirname(main));
  if (home !== undefined) return folders.filter((folder) => isInside(home, folder));
  const root = folders.findIndex((folder) => ['.git', '.hg'].some((mark) => statOf(join(folder, mark))));
  return folders.slice(0, Math.max(root < 0 ? folders.indexOf(currentFolder()) : root, 0) + 1);
}

/** The absolute paths in words such as `-I/opt/acl`, `--sysroot=/opt/x` and `/a:/b`. */
export function pathsIn(words: string[]): string[] {
  return words.flatMap((word) => word.replace(/^-[\w-]*=?/, '').split(delimiter)).filter(isAbsolute);
}

/** Those of the row's `pathVariables` that are set. Programs start in a fresh folder, so their paths are made full. */
export function usersPathVariables({ pathVariables = [] }: Language): Record<string, string> {
  const set = pathVariables.flatMap((name) => {
    const folders = process.env[name]?.split(delimiter).map((folder) => folder && fullPath(folder));
    return folders?.some(Boolean) ? [[name, folders.join(delimiter)]] : [];
  });
  return Object.fromEntries(set);
}

/** The user's own libraries: the folders that the row, the options and the variables name. */
export function statedFolders(language: Language | undefined, options: Source['options']): string[] {
  if (!language || options.isolated) return [];
  const { name, compile = [], run, environment = {} } = language;
  const { flags = [], flagsByLanguage = {}, includePath = [], classPath = [] } = options;
  const variables = [environment, usersPathVariables(language)].flatMap((set) => Object.values(set));
  const words = [compile, run, flags, flagsByLanguage[name] ?? [], includePath, classPath, variables].flat();
  return pathsIn(words).filter((path) => !isInstalled(path) && isFolder(path));
}

/** The first of `folders` that holds one of these files. */
export function folderHolding(folders: string[], names: string[]): string | undefined {
  return folders.find((folder) => names.some((name) => isFile(join(folder, name))));
}
