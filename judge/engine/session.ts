import type { Judges } from '../check/output.ts';
import { settleIo } from '../file-use/settle.ts';
import { shownPath } from '../files/places.ts';
import { Scratch } from '../files/scratch.ts';
import { readConfig } from '../formats/config.ts';
import { languageTable } from '../languages/table.ts';
import type { Config } from '../model/config.ts';
import { Interrupted, UnavailableError } from '../model/errors.ts';
import type { Listener, SessionEvent } from '../model/events.ts';
import type { Io } from '../model/io.ts';
import { type Checker, checkersOf, type Judging } from '../model/judging.ts';
import { getOrCreate } from '../model/maps.ts';
import type { Program, ProgramSource } from '../model/program.ts';
import type { Source } from '../model/source.ts';
import { fileRuleOf, type Task } from '../model/task.ts';
import { openPool, type Pool, type PoolOptions } from '../process/pool.ts';
import type { Build, BuildContext } from '../toolchains/builder.ts';
import { Builds } from '../toolchains/builds.ts';
import { precompileInBackground } from '../toolchains/precompiled/queue.ts';
import type { Resident } from './resident.ts';

export interface SessionOptions extends PoolOptions, Pick<BuildContext, 'onSource'> {
  resident?: Resident;
  /** Cancels the flow, which then ends its processes and rejects with `Interrupted`. */
  signal?: AbortSignal;
}

/** What one flow shares among its steps: job slots, builds and scratch files. */
export class Session {
  readonly pool: Pool;
  readonly emit: Listener<SessionEvent>;
  readonly languages: BuildContext['languages'];
  readonly builds: Builds;
  readonly config: Config;
  readonly scratch: Scratch;
  readonly signal: AbortSignal | undefined;
  readonly #ios = new Map<Source, Map<string, Io>>();

  constructor(context: BuildContext, signal: AbortSignal | undefined) {
    this.builds = new Builds(context);
    this.config = context.config;
    this.languages = context.languages;
    this.pool = context.pool;
    this.emit = context.emit;
    this.scratch = new Scratch((name) => context.pool.scratchPath(name));
    this.signal = signal;
  }

  build(source: ProgramSource): Promise<Build> {
    return this.builds.of(source);
  }

  /** Settled once for each source and rule about files. */
  ioOf(source: Source, task: Task): Io {
    const byRule = getOrCreate(this.#ios, source, () => new Map());
    return getOrCreate(byRule, JSON.stringify(fileRuleOf(task)), () => settleIo(source, task));
  }

  /** Builds a program of the jury's side, whose compile error leaves no fair verdict. */
  async buildForJury(source: ProgramSource, role: string): Promise<Program> {
    const built = await this.build(source);
    if (built.program?.imitates)
      throw new UnavailableError(
        `The ${role} ${shownPath(source.path)} cannot run. ${built.program.imitates}`,
      );
    if (built.program) return built.program;
    throw new UnavailableError(
      `The ${role} ${shownPath(source.path)} does not compile:\n${built.compilerOutput}`,
    );
  }

  async buildJudges(judging: Judging): Promise<Judges> {
    const build = async (checker: Checker, role: string) => ({
      ...checker,
      program: await this.buildForJury(checker.source, role),
    });
    const [interactor, ...checkers] = await Promise.all([
      judging.kind === 'interact' ? build(judging.interactor, 'interactor') : undefined,
      ...checkersOf(judging).map((checker) => build(checker, 'checker')),
    ]);
    return { judging, interactor, checkers };
  }
}

/** Runs `work` in a session, and leaves no process or scratch file behind, however it ends. */
export async function withSession<Result>(
  options: SessionOptions,
  emit: Listener<SessionEvent>,
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const { signal, resident, onSource } = options;
  const config = await readConfig({ isConfined: options.sandbox, emit });
  const languages = languageTable(config);
  const pool = await (resident?.takePool(options, emit) ?? openPool(options, emit));
  const close = () => pool.close();
  signal?.addEventListener('abort', close);
  try {
    if (signal?.aborted) throw new Interrupted();
    const result = await work(
      new Session({ config, languages, pool, warmCompilers: resident?.compilers, onSource, emit }, signal),
    );
    if (signal?.aborted) throw new Interrupted();
    return result;
  } catch (error) {
    // Cancelling removes the scratch folder, which can make the work fail in any way at all.
    throw signal?.aborted ? new Interrupted() : error;
  } finally {
    signal?.removeEventListener('abort', close);
    await close();
    if (!signal?.aborted) {
      precompileInBackground();
      resident?.preparePool(options, pool.slotsStarted);
    }
  }
}
