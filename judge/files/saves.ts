import { constants, type FSWatcher, watch } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Listing, listFolder, mayAccess, stampOf, statOf } from './listing.ts';

/** An editor's save is several operations in quick succession: truncate and write, or write and rename. */
const SETTLE_MS = 4;
/** Network disks send no events, and a save may come before a folder's watch has taken hold. */
const POLL_MS = 500;
/** A new folder may come with others inside, as in `tests/large/in`. */
const NEW_FOLDER_DEPTH = 3;

/** The files in `folder` whose names fit, those yet to come included. */
export interface Interest {
  folder: string;
  names: RegExp;
}

/** A folder that cannot be listed just now is for the run to report. */
function listingOf(folder: string): Listing {
  return mayAccess(folder, constants.R_OK) ? listFolder(folder) : { files: [], folders: [] };
}

export interface SaveListener {
  onSave(paths: string[]): void;
  /** A name has come or gone in one of the folders given to `addFolders`, and no known file has changed. */
  onNewNames(): void;
  onError(error: unknown): void;
}

/** The paths whose stamp is no longer the one on record, which is brought up to date. */
function restamp(stamps: Map<string, string>, paths: Iterable<string>): string[] {
  return [...paths].filter((path) => {
    const [before, now] = [stamps.get(path), stampOf(path)];
    stamps.set(path, now);
    return before !== now;
  });
}

/**
 * Tells when files have changed. It watches their folders, since a file that is replaced by renaming
 * is a new file, and takes an event only as a cue to look.
 */
export class Saves {
  readonly #watched = new Map<string, { identity?: string; watcher?: FSWatcher }>();
  readonly #interests = new Map<string, Interest>();
  readonly #stamps = new Map<string, string>();
  readonly #folderStamps = new Map<string, string>();
  readonly #listener: SaveListener;
  readonly #poller = setInterval(() => this.#look(), POLL_MS);
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(listener: SaveListener) {
    this.#listener = listener;
  }

  /** From now on a change to any of these is told. */
  add(files: string[], interests: Interest[] = []): void {
    const fresh = interests.filter(
      (interest) => !this.#interests.has(`${interest.names} ${interest.folder}`),
    );
    for (const interest of fresh) this.#interests.set(`${interest.names} ${interest.folder}`, interest);
    for (const path of [...files, ...fresh.flatMap((interest) => this.#matches(interest))]) {
      if (!this.#stamps.has(path)) this.#stamps.set(path, stampOf(path));
    }
    this.#watch([...files.map((file) => dirname(file)), ...interests.map(({ folder }) => folder)]);
  }

  knows(file: string): boolean {
    return this.#stamps.has(file);
  }

  /** From now on new names are told in these folders, and in the folders that they hold or gain. */
  addFolders(parents: string[], depth = 1): void {
    const fresh = parents
      .flatMap((parent) => [parent, ...listingOf(parent).folders.map((name) => join(parent, name))])
      .filter((folder) => !this.#folderStamps.has(folder));
    restamp(this.#folderStamps, fresh);
    this.#watch(fresh);
    if (depth > 1) this.addFolders(fresh, depth - 1);
  }

  /** A folder that has been replaced, as by a checkout, is watched anew. */
  #watch(folders: Iterable<string>): void {
    for (const folder of this.#isClosed ? [] : new Set(folders)) {
      const [stats, before] = [statOf(folder), this.#watched.get(folder)];
      const identity = stats?.isDirectory() ? `${stats.ino} ${stats.birthtimeMs}` : undefined;
      if (before && before.identity === identity) continue;
      before?.watcher?.close();
      this.#watched.set(folder, { identity, watcher: identity ? this.#watcherOf(folder) : undefined });
    }
  }

  #watcherOf(folder: string): FSWatcher | undefined {
    try {
      // Windows reports the folder's removal as an error.
      return watch(folder, () => this.#lookSoon()).on('error', () => this.#lookSoon());
    } catch (error) {
      this.#listener.onError(error);
      return undefined;
    }
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    clearInterval(this.#poller);
    for (const { watcher } of this.#watched.values()) watcher?.close();
  }

  #matches({ folder, names }: Interest): string[] {
    return listingOf(folder)
      .files.filter((name) => names.test(name))
      .map((name) => join(folder, name));
  }

  #lookSoon(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#look();
    }, SETTLE_MS);
  }

  #look(): void {
    this.#watch(this.#watched.keys());
    const paths = new Set([
      ...this.#stamps.keys(),
      ...[...this.#interests.values()].flatMap((interest) => this.#matches(interest)),
    ]);
    const changed = restamp(this.#stamps, paths);
    const changedFolders = restamp(this.#folderStamps, this.#folderStamps.keys());
    this.addFolders(changedFolders, NEW_FOLDER_DEPTH);
    if (changed.length > 0) this.#listener.onSave(changed);
    else if (changedFolders.length > 0) this.#listener.onNewNames();
  }
}
