import { constants } from 'node:fs';
import { basename, dirname, extname, isAbsolute, join } from 'node:path';
import { decodeText } from '../files/decode.ts';
import { isFile, isFolder, mayAccess, realPathOf, sizeOf } from '../files/listing.ts';
import { isInside } from '../files/places.ts';
import { readEnd } from '../files/text.ts';
import { MB } from '../model/limits.ts';
import type { Language } from '../model/program.ts';
import type { Source, SourceFile } from '../model/source.ts';
import { isExecutable } from '../process/tools.ts';
import type { Finder, Import } from './finders/finder.ts';
import { extensionsOf, familyOf, finderOf } from './finders/finders.ts';
import { ownFiles } from './main-file.ts';
import { foldersAround, statedFolders } from './search-path.ts';

// Which of the user's files belong to a program. They are read off its text, and no compiler is asked: a
// queue may have none, and in the sandbox it would have to see every file to answer. Text can hide a file
// from any finder, and a stale build is a wrong verdict, so the cache also takes the compiler's word for
// what it read (toolchains/compiler-reports/), and keeps no build that neither can vouch for.

/** In the sandbox each is a mount of its own. */
export const MAX_MODULES = 500;
const SCANNED_BYTES = 4 * MB;
const MAX_DATA_BYTES = 64 * MB;
const C_DIRECTIVE = /^[ \t]*#[ \t]*(include[ \t]*["<]|(ifndef|define|pragma)[ \t]+\w)/m;

export interface Dependency extends Omit<SourceFile, 'hash'> {
  /** The folder of the search path from which an import reached it. */
  root?: string | undefined;
}

interface Dependencies {
  /** The program's own files, and then those that they name, the nearest first. */
  files: Dependency[];
  /** The folders around the program in which its toolchain must be told to look. */
  neighbours: string[];
  /** Where a file that appeared would be one of them. */
  awaited: string[];
  /** The files that it names and that are not admitted, by the name as it is written. */
  refused: Map<string, string>;
  /** It names more than `MAX_MODULES`, and the rest were not followed. */
  isCutShort: boolean;
}

interface Search {
  /** In place of the folders that the user has stated. */
  libraries?: string[];
  admits?(file: string): boolean;
}

function textOf(file: string): string {
  if (!mayAccess(file, constants.R_OK)) return '';
  const text = decodeText(readEnd(file, 'head', SCANNED_BYTES));
  return text.slice(0, 64).includes('\0') ? '' : text;
}

/** A header may have no extension, as `atcoder/all` has none. So may an answer, which holds no directive. */
export function isSourceIn(language: Language | undefined, file: string): boolean {
  if (extname(file) !== '') return extensionsOf(language).includes(extname(file));
  return language !== undefined && familyOf(language) === 'gcc' && C_DIRECTIVE.test(textOf(file));
}

class Walk {
  readonly found = new Map<string, Dependency>();
  readonly awaited = new Set<string>();
  readonly refused = new Map<string, string>();
  readonly #usedFolders = new Set<string>();
  readonly #language: Language | undefined;
  readonly #finder: Finder;
  readonly #admits: (file: string) => boolean;
  readonly #around: string[];
  readonly #own: string[];
  /** The search path so far. Each folder says whether it is reached by a full path. */
  readonly #folders: Map<string, boolean>;

  constructor(source: Pick<Source, 'main' | 'options'>, language: Language | undefined, search: Search) {
    const { main, options } = source;
    const { home, driver } = options;
    const { libraries = home === undefined ? statedFolders(language, options) : [] } = search;
    const joined = driver?.kind === 'suite' ? [driver.tests, driver.preloaded ?? []].flat() : [];
    // Through a link, an interpreter looks beside the real file.
    const starts = isFolder(main) ? [main] : [main, realPathOf(main) ?? main].map((file) => dirname(file));
    this.#language = language;
    this.#finder = finderOf(language);
    this.#admits =
      search.admits ??
      ((file) => home === undefined || isInside(realPathOf(home) ?? home, realPathOf(file) ?? file));
    this.#around = foldersAround(source);
    this.#own = [...ownFiles(source, language), ...joined];
    this.#folders = new Map(
      starts
        .filter((folder, at) => at === 0 || folder !== realPathOf(starts[0] ?? ''))
        .map((folder) => [folder, false]),
    );
    for (const folder of libraries) if (!this.#folders.has(folder)) this.#folders.set(folder, true);
    for (const path of this.#own) this.found.set(path, { path, isFixed: false });
    for (const file of this.found.values()) {
      const isCode = file.path === main || isSourceIn(language, file.path) || !this.#own.includes(file.path);
      if (isCode && !this.isCutShort) this.#follow(file);
    }
  }

  get isCutShort(): boolean {
    return this.found.size > this.#own.length + MAX_MODULES;
  }

  get neighbours(): string[] {
    const skipped = this.#finder.neighbours === 'above' ? 1 : 0;
    return this.#around.slice(skipped).filter((folder) => this.#usedFolders.has(folder));
  }

  #follow(file: Dependency): void {
    const text = textOf(file.path);
    for (const folder of this.#finder.addedFolders?.(text, file.path) ?? []) {
      if (!this.#folders.has(folder) && isFolder(folder))
        this.#folders.set(folder, file.isFixed || text.includes(folder));
    }
    const own = dirname(file.path);
    const above = this.#around.filter((folder) => !this.#folders.has(folder));
    const folders = [...this.#folders, ...above.map((folder) => [folder, true] as const)];
    for (const named of this.#finder.imports(text, file.path)) {
      for (const path of named.paths) {
        const isFixed = file.isFixed || named.isFixed === true;
        if (isAbsolute(path)) this.#visit(named, { path, root: file.root, isFixed });
        else {
          for (const [root, isFixed] of folders)
            this.#visit(named, { path: join(root, path), root, isFixed });
          if (!this.#folders.has(own)) this.#visit(named, { path: join(own, path), isFixed });
        }
      }
      this.#noteNeighbour(named);
    }
  }

  #noteNeighbour({ paths, isMention }: Import): void {
    if (isMention || !this.#finder.neighbours) return;
    // A solution may be called as the library that it uses is.
    const isModule = (path: string) => this.found.has(path) && path !== this.#own[0];
    const holds = (folder: string) => paths.some((path) => !isAbsolute(path) && isModule(join(folder, path)));
    const folder = this.#around.find(holds);
    if (folder) this.#usedFolders.add(folder);
  }

  #visit({ name, isMention }: Import, file: Dependency): void {
    const { path } = file;
    const known = this.found.get(path);
    if (known && !isMention) Object.assign(known, { root: known.root ?? file.root, isMention });
    if (known || this.awaited.has(path)) return;
    if (!isFile(path)) {
      if (extname(path) && isSourceIn(this.#language, path)) this.awaited.add(path);
    } else if (this.#answers(path, isMention) && this.#admits(path)) {
      this.found.set(path, isMention ? { ...file, root: undefined, isMention } : file);
    } else if (/[./]/.test(name)) this.refused.set(name, path);
  }

  #answers(path: string, isMention: boolean | undefined): boolean {
    if (!mayAccess(path, constants.R_OK)) return false;
    if (isSourceIn(this.#language, path)) return true;
    if (isMention) return extname(path) === '' && isExecutable(path) && !/^\/(usr\/|s?bin\/)/.test(path);
    // Data that is compiled in. The files of /proc have no size, and may never end.
    return basename(path).includes('.') && sizeOf(path) > 0 && sizeOf(path) <= MAX_DATA_BYTES;
  }
}

/** `language` is undefined for an executable. */
export function findDependencies(
  source: Pick<Source, 'main' | 'options'>,
  language: Language | undefined,
  search: Search = {},
): Dependencies {
  const { found, neighbours, awaited, refused, isCutShort } = new Walk(source, language, search);
  // A toolchain is told of its neighbours by their full paths.
  const files = [...found.values()].map((file) => ({
    ...file,
    isFixed: file.isFixed || neighbours.includes(file.root ?? ''),
  }));
  return { files, neighbours, awaited: [...awaited], refused, isCutShort };
}
