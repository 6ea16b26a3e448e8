import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { causeOf } from '../files/failures.ts';
import { Interrupted, UnavailableError } from '../model/errors.ts';
import type { Listener, SessionEvent } from '../model/events.ts';
import type { MakeRunner, Runner } from './executor.ts';
import { keepingToOneVersion } from './one-version.ts';
import { supervisedRunners } from './supervised-executor.ts';
import { buildSupervisor, type SupervisorBuild } from './supervisor-build.ts';

export interface PoolOptions {
  /** Left out: one per core, or one in all where only wall time can be measured. */
  jobs?: number;
  sandbox?: boolean;
}

function makeScratchRoot(): string {
  try {
    return mkdtempSync(resolve(tmpdir(), 'jamjudge-'));
  } catch (error) {
    throw new UnavailableError(
      `Cannot write to the temporary folder ${tmpdir()}: ${causeOf(error)}.\n` +
        'Make room there, or set TMPDIR to a folder that you can write to.',
    );
  }
}

/** Job slots, started as they are needed, and the scratch folder that goes with them. */
export class Pool {
  readonly slots: number;
  /** Whether all that it runs is in the sandbox. */
  readonly isConfined: boolean;
  readonly #root = makeScratchRoot();
  readonly #makeRunner: MakeRunner;
  readonly #runners: Runner[] = [];
  readonly #idle: Runner[];
  readonly #waiting: ((runner: Runner) => void)[] = [];
  #scratchCount = 0;
  #closing: Promise<void> | undefined;

  constructor(slots: number, makeRunner: MakeRunner, isConfined = false) {
    this.slots = slots;
    this.isConfined = isConfined;
    this.#makeRunner = makeRunner;
    // From here on a supervisor is there to remove the scratch folder, should the judge be killed.
    this.#idle = [this.#addRunner()];
  }

  /** A path that nothing else uses, and that is gone when the pool closes. */
  scratchPath(name: string): string {
    return join(this.#root, `${++this.#scratchCount}-${name}`);
  }

  /** Lends a slot to `work`, first come first served. `work` must not ask for a second one. */
  async use<Result>(work: (runner: Runner) => Promise<Result>): Promise<Result> {
    if (this.#closing) throw new Interrupted();
    const runner =
      this.#idle.pop() ??
      (this.#runners.length < this.slots
        ? this.#addRunner()
        : await new Promise<Runner>((lend) => this.#waiting.push(lend)));
    try {
      if (this.#closing) throw new Interrupted();
      return await work(runner);
    } finally {
      const next = this.#waiting.shift();
      if (next) next(runner);
      else this.#idle.push(runner);
    }
  }

  /** Ends all that runs and removes the scratch folder. */
  close(): Promise<void> {
    this.#closing ??= Promise.all(this.#runners.map((runner) => runner.close())).then(() =>
      rmSync(this.#root, { recursive: true, force: true }),
    );
    return this.#closing;
  }

  #addRunner(): Runner {
    const folder = this.scratchPath('slot');
    mkdirSync(folder);
    const runner = keepingToOneVersion(this.#makeRunner(this.#root, folder));
    this.#runners.push(runner);
    return runner;
  }
}

async function openConfinedPool(build: SupervisorBuild, slots: number, share: boolean): Promise<Pool> {
  const { confinedRunners, tryOut } = await import('./sandbox/set-up.ts');
  const pool = new Pool(slots, confinedRunners(build, share), true);
  try {
    await pool.use(tryOut);
    return pool;
  } catch (error) {
    await pool.close();
    throw error;
  }
}

export async function openPool(options: PoolOptions, emit: Listener<SessionEvent>): Promise<Pool> {
  const build = await buildSupervisor(() =>
    emit({ type: 'progress', text: 'building the supervisor, once' }),
  );
  const jobs = options.jobs ?? availableParallelism();
  // One job gets two slots that take turns, so that a program runs while the last one's output is compared.
  const [slots, share] = [Math.max(jobs, 2), jobs === 1];
  if (options.sandbox) return openConfinedPool(build, slots, share);
  if (build.executable !== null) return new Pool(slots, supervisedRunners(build.executable, share));
  emit({
    type: 'note',
    text: `${build.reason}, so time is wall time, and memory is neither measured nor limited. See judge doctor.`,
  });
  const { PlainRunner } = await import('./plain-executor.ts');
  return new Pool(options.jobs ?? 1, (_root, folder) => new PlainRunner(folder));
}
