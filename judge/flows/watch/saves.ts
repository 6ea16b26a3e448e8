import { accessSync, constants } from 'node:fs';
import { dirname, join } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import { isFolder, listFolder, statOf } from '../../files/listing.ts';

/** An editor's save is several operations in quick succession: truncate and write, or write and rename. */
const SETTLE_MS = 4;
/** Network disks send no events, and a save may come before a folder's watch has taken hold. */
const POLL_MS = 500;

/** The files in `folder` whose names fit, those yet to come included. */
export interface Interest {
  folder: string;
  names: RegExp;
}

function isReadable(folder: string): boolean {
  try {
    accessSync(folder, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

function stampOf(path: string): string {
  const facts = statOf(path);
  return facts ? `${facts.ino} ${facts.size} ${facts.mtimeMs} ${facts.ctimeMs}` : 'absent';
}

/**
 * Tells when files have changed. It watches their folders, since a file that is replaced by renaming
 * is a new file, and takes an event only as a cue to look: chokidar drops a change that closely
 * follows another, so its raw events count too.
 */
export class Saves {
  readonly #watcher: FSWatcher;
  readonly #folders = new Set<string>();
  readonly #interests = new Map<string, Interest>();
  readonly #stamps = new Map<string, string>();
  readonly #onSave: (paths: string[]) => void;
  readonly #poller = setInterval(() => this.#look(), POLL_MS);
  #timer: NodeJS.Timeout | undefined;

  constructor(onSave: (paths: string[]) => void, onError: (error: unknown) => void) {
    this.#onSave = onSave;
    const ignored = (path: string) => !this.#folders.has(path);
    this.#watcher = watch([], { depth: 0, ignoreInitial: true, atomic: false, ignored });
    this.#watcher
      .on('all', () => this.#lookSoon())
      .on('raw', () => this.#lookSoon())
      .on('error', onError);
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
    const folders = [...files.map((file) => dirname(file)), ...interests.map(({ folder }) => folder)];
    for (const folder of new Set(folders)) {
      if (this.#folders.has(folder) || !isFolder(folder)) continue;
      this.#folders.add(folder);
      this.#watcher.add(folder);
    }
  }

  async close(): Promise<void> {
    clearTimeout(this.#timer);
    clearInterval(this.#poller);
    await this.#watcher.close();
  }

  #matches({ folder, names }: Interest): string[] {
    // A folder that cannot be listed just now is for the run to report.
    if (!isReadable(folder)) return [];
    return listFolder(folder)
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
    const paths = new Set([
      ...this.#stamps.keys(),
      ...[...this.#interests.values()].flatMap((interest) => this.#matches(interest)),
    ]);
    const changed = [...paths].filter((path) => {
      const [before, now] = [this.#stamps.get(path), stampOf(path)];
      this.#stamps.set(path, now);
      return before !== now;
    });
    if (changed.length > 0) this.#onSave(changed);
  }
}
