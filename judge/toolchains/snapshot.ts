import { constants, mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { withFileFailure } from '../files/failures.ts';
import { linkTo } from '../files/link.ts';
import { isFile, mayAccess, sizeOf, stampOf, statOf } from '../files/listing.ts';
import { foldersUpFrom, shownPath } from '../files/places.ts';
import { MB } from '../model/limits.ts';
import type { Program, Runnable } from '../model/program.ts';
import type { Source } from '../model/source.ts';
import type { HeldVersion } from '../process/one-version.ts';
import type { Pool } from '../process/pool.ts';

// A script or an executable runs where it lies, as its author would run it. Its files are kept in memory,
// and once one of them is saved, it runs from a copy of what they were.

const MAX_KEPT_BYTES = 64 * MB;

interface KeptFile {
  stamp: string;
  mode: number | undefined;
  /** Absent where a copy would be too large, or would not be the one that is loaded. */
  content: Buffer | undefined;
}

function keep(path: string, canBeCopied: boolean): KeptFile {
  const file = { stamp: stampOf(path), mode: statOf(path)?.mode, content: undefined };
  try {
    return canBeCopied && sizeOf(path) <= MAX_KEPT_BYTES ? { ...file, content: readFileSync(path) } : file;
  } catch {
    return file;
  }
}

/** Links to folders are resolved, so that `..` means the same in the copy. */
function inRealFolder(path: string): string {
  return join(realpathSync(dirname(path)), basename(path));
}

class Snapshot implements HeldVersion {
  /** The copy repeats whole paths below this folder. */
  readonly root: string;
  readonly #program: Runnable;
  readonly #main: string;
  readonly #target: string;
  /** Where a new file would be loaded as a module. */
  readonly #awaited: string[];
  readonly #files = new Map<string, KeptFile>();
  readonly #withNeighbours: boolean;
  #copy: Runnable | undefined;

  constructor(program: Program, source: Source, pool: Pool) {
    const main = program.values?.source ?? source.main;
    this.#program = program;
    this.root = pool.scratchPath('version');
    // The sandbox hides a program's neighbours, and their names too.
    this.#withNeighbours = !pool.isConfined;
    this.#main = inRealFolder(main);
    this.#target = realpathSync(main);
    this.#awaited = source.awaited ?? [];
    for (const { path, isFixed } of source.files) this.#files.set(inRealFolder(path), keep(path, !isFixed));
    for (const path of [this.#target, this.#main]) this.#files.set(path, keep(path, true));
  }

  check() {
    const saved = [...this.#files].filter(([path, { stamp }]) => stampOf(path) !== stamp);
    if (!this.#copy && (saved.length > 0 || this.#awaited.some(isFile))) this.#copy = this.#writeCopy();
    const lost = saved.find(([, { content }]) => content === undefined)?.[0];
    return { copy: this.#copy, fault: lost && `${shownPath(lost)} was saved during the run; judge it again` };
  }

  #inCopy(path: string): string {
    return join(this.root, path.replace(/^(\w):/, '$1'));
  }

  /** All around the kept files is linked to, so that data is found by the same relative paths. */
  #writeCopy(): Runnable {
    const kept = [...this.#files].filter(([, { content }]) => content);
    const folders = new Set(kept.flatMap(([path]) => foldersUpFrom(dirname(path))));
    const newModules = this.#awaited.filter(isFile).map(inRealFolder).flatMap(foldersUpFrom);
    const unlinked = new Set([...folders, ...kept.map(([path]) => path), ...newModules]);
    withFileFailure('keep the version that is being judged in', this.root, () => {
      for (const folder of folders) mkdirSync(this.#inCopy(folder), { recursive: true });
      for (const [path, { content = '', mode }] of kept) {
        if (path === this.#main && path !== this.#target)
          linkTo(this.#inCopy(this.#target), this.#inCopy(path));
        else writeFileSync(this.#inCopy(path), content, { mode });
      }
      for (const folder of this.#withNeighbours ? folders : []) {
        const paths = mayAccess(folder, constants.R_OK)
          ? readdirSync(folder).map((name) => join(folder, name))
          : [];
        for (const path of paths.filter((other) => !unlinked.has(other))) linkTo(path, this.#inCopy(path));
      }
    });
    const { values, reads } = this.#program;
    return {
      ...this.#program,
      values: { ...values, source: this.#inCopy(this.#main) },
      reads: [...reads, this.root],
    };
  }
}

/** For a program whose command starts `{source}`, which is a file of the user's. */
export function heldToOneVersion(program: Program, source: Source, pool: Pool): Program {
  const snapshot = new Snapshot(program, source, pool);
  pool.heldVersions.set(snapshot.root, snapshot);
  return { ...program, snapshot: snapshot.root };
}
