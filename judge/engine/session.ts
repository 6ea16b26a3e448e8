import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import type { Build, BuildContext } from '../build/builder.ts';
import { Builds } from '../build/builds.ts';
import { languageTable } from '../build/languages.ts';
import { fileFailure } from '../files/failures.ts';
import { shownPath } from '../files/places.ts';
import { readConfig } from '../formats/config.ts';
import { Interrupted, UnavailableError } from '../model/errors.ts';
import type { Listener, SessionEvent } from '../model/events.ts';
import type { TestData } from '../model/problem.ts';
import type { Program, ProgramSource } from '../model/program.ts';
import { openPool, type Pool, type PoolOptions } from '../process/pool.ts';

export interface SessionOptions extends PoolOptions {
  /** Cancels the flow, which then ends its processes and rejects with `Interrupted`. */
  signal?: AbortSignal;
}

/** What one flow shares among its steps: job slots, builds and scratch files. */
export class Session {
  readonly pool: Pool;
  readonly emit: Listener<SessionEvent>;
  readonly builds: Builds;
  readonly #files = new WeakMap<object, string>();

  constructor(context: BuildContext) {
    this.builds = new Builds(context);
    this.pool = context.pool;
    this.emit = context.emit;
  }

  build(source: ProgramSource, debug = false): Promise<Build> {
    return this.builds.of(source, debug);
  }

  /** Builds a program of the judge's side, whose compile error leaves no fair verdict. */
  async buildForJury(source: ProgramSource, role: string): Promise<Program> {
    const built = await this.build(source);
    if (built.program) return built.program;
    throw new UnavailableError(
      `The ${role} ${shownPath(source.path)} does not compile:\n${built.compilerOutput}`,
    );
  }

  /** The path of test data, which is joined or written out on first use if it has no file. */
  fileOf(data: TestData): string {
    if (typeof data === 'string') return data;
    const known = this.#files.get(data);
    if (known) return known;
    const path = this.pool.scratchPath('data');
    try {
      writeFileSync(path, 'text' in data ? data.text : '');
      for (const part of 'parts' in data ? data.parts : []) appendFileSync(path, readFileSync(part));
    } catch (error) {
      throw fileFailure('put together the test data in', path, error);
    }
    this.#files.set(data, path);
    return path;
  }
}

/** Runs `work` in a session, and leaves no process or scratch file behind, however it ends. */
export async function withSession<Result>(
  options: SessionOptions,
  emit: Listener<SessionEvent>,
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const { signal } = options;
  const config = await readConfig();
  const languages = languageTable(config);
  const pool = await openPool(options, emit);
  const close = () => pool.close();
  signal?.addEventListener('abort', close);
  try {
    if (signal?.aborted) throw new Interrupted();
    const result = await work(new Session({ config, languages, pool, emit }));
    if (signal?.aborted) throw new Interrupted();
    return result;
  } catch (error) {
    // Cancelling removes the scratch folder, which can make the work fail in any way at all.
    throw signal?.aborted ? new Interrupted() : error;
  } finally {
    signal?.removeEventListener('abort', close);
    await close();
  }
}
