import { chmodSync, copyFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { shownPath } from '../../files/places.ts';
import { addEntry, digest, findEntry } from '../../files/store.ts';
import type { Job } from '../../model/job.ts';
import { type Content, PARCEL_ROOT, type PackedJob, type Parcel } from '../../model/packed-job.ts';
import type { TestResult } from '../../model/result.ts';

/** Gives the path of a file that has this content. */
export type Fetch = (content: Content) => Promise<string>;

/** The cache's entries that one session uses. Each is looked for once, and made if it is not there. */
export class Entries {
  readonly #opened = new Map<string, Promise<string>>();

  open(key: string, fill: (folder: string) => Promise<void>): Promise<string> {
    const opened = this.#opened.get(key) ?? Promise.resolve(findEntry(key) ?? addEntry(key, fill));
    this.#opened.set(key, opened);
    opened.catch(() => this.#opened.delete(key));
    return opened;
  }
}

/** Lays parcels out in the cache, where the same files always get the same place and so the same build. */
export class Unpacker {
  readonly #fetch: Fetch;
  readonly #entries = new Entries();

  constructor(fetch: Fetch) {
    this.#fetch = fetch;
  }

  /** Each program in it is kept to the parcel's own files. */
  async parcel<Value>({ value, files }: Parcel<Value>): Promise<Value> {
    const entry = await this.#entries.open(`parcel-${digest(JSON.stringify(files))}`, async (folder) => {
      for (const file of files) {
        const target = join(folder, 'files', file.path);
        mkdirSync(dirname(target), { recursive: true });
        copyFileSync(await this.#fetch(file), target);
        chmodSync(target, file.isExecutable ? 0o755 : 0o644);
      }
    });
    const home = join(entry, 'files');
    return JSON.parse(JSON.stringify(value), (_key, item) => {
      if (typeof item === 'string' && item.startsWith(PARCEL_ROOT))
        return join(home, item.slice(PARCEL_ROOT.length));
      return typeof item?.path === 'string' ? { ...item, home } : item;
    });
  }

  async job({ program, test }: PackedJob): Promise<Job> {
    return {
      program: await this.parcel(program),
      test: {
        ...(await this.parcel(test.rules)),
        name: '',
        set: '',
        task: await this.parcel(test.task),
        input: await this.#fetch(test.input),
        answer: test.answer && (await this.#fetch(test.answer)),
      },
    };
  }
}

/** Has a compiler's output and a stack trace name the files as their author did. */
export function withOwnNames(result: TestResult, { program: { home = '' } }: Job): TestResult {
  const { message, stderr, trace } = result;
  const [longer = '', shorter = ''] = [home, shownPath(home)].sort(
    (left, right) => right.length - left.length,
  );
  const named = (text: string) => text.replaceAll(`${longer}/`, '').replaceAll(`${shorter}/`, '');
  return {
    ...result,
    message: message && named(message),
    stderr: stderr && named(stderr),
    trace: trace && named(trace),
  };
}
