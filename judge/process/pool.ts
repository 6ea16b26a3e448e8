import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import pLimit, { type LimitFunction } from 'p-limit';
import { causeOf } from '../files/failures.ts';
import { TEMPORARY_VARIABLE } from '../files/places.ts';
import { Interrupted, UnavailableError } from '../model/errors.ts';
import type { Listener, SessionEvent } from '../model/events.ts';
import type { Executor, MakeExecutor } from './executor.ts';
import { type HeldVersion, keepingToOneVersion } from './one-version.ts';
import type { OwnBuild } from './own-program.ts';
import { supervisedExecutors } from './supervised-executor.ts';
import { buildSupervisor } from './supervisor-build.ts';
import { buildTracer } from './tracing.ts';
import { ABILITIES, type Findings, FULL_TRUST, knownTrust, LOSSES, type Trust, trustOf } from './trust.ts';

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
        `Make room there, or set ${TEMPORARY_VARIABLE} to a folder that you can write to.`,
    );
  }
}

function removeScratchRoot(root: string): void {
  try {
    // A supervisor has usually removed it, and `rmSync` is slow to load.
    if (existsSync(root)) rmSync(root, { recursive: true, force: true, maxRetries: 2 });
  } catch (error) {
    // Windows keeps a folder that some program still has open, which is no reason to lose the results.
    if (process.platform !== 'win32') throw error;
  }
}

interface PoolSize {
  /** How many tests run at once. */
  jobs: number;
  /** Where there are more of these, they share a supervisor. */
  slots?: number;
}

/** Job slots, started as they are needed, and the scratch folder that goes with them. */
export class Pool {
  readonly slots: number;
  /** Whether all that it runs is in the sandbox. */
  readonly isConfined: boolean;
  readonly heldVersions = new Map<string, HeldVersion>();
  readonly #root = makeScratchRoot();
  readonly #makeExecutor: MakeExecutor;
  readonly #executors: Executor[] = [];
  readonly #idle: Executor[];
  /** Those of `useBeside`, which are no job slots. */
  readonly #apart: { all: Executor[]; idle: Executor[] } = { all: [], idle: [] };
  readonly #withSlot: LimitFunction;
  readonly #inTurnBeside: LimitFunction;
  #scratchCount = 0;
  #closing: Promise<unknown> | undefined;
  #tracer: Promise<string | null> | undefined;

  constructor({ jobs, slots = jobs }: PoolSize, makeExecutor: MakeExecutor, isConfined = false) {
    this.slots = slots;
    this.#withSlot = pLimit(slots);
    this.#inTurnBeside = pLimit(jobs);
    this.isConfined = isConfined;
    this.#makeExecutor = makeExecutor;
    // From here on a supervisor is there to remove the scratch folder, should the judge be killed.
    this.#idle = [this.#addExecutor()];
  }

  get slotsStarted(): number {
    return this.#executors.length;
  }

  /** A system's cleaner may remove the scratch folder of a pool that has long been idle. */
  get hasItsFolder(): boolean {
    return this.#executors.every(({ folder }) => existsSync(folder));
  }

  /** The tracer's executable, or null where there can be none. */
  readonly tracer = () => {
    this.#tracer ??= buildTracer();
    return this.#tracer;
  };

  /** Starts that many job slots before they are asked for. */
  startSlots(count: number): void {
    while (!this.#closing && this.#executors.length < Math.min(count, this.slots))
      this.#idle.unshift(this.#addExecutor());
  }

  /** A path that nothing else uses, and that is gone when the pool closes. */
  scratchPath(name: string): string {
    return join(this.#root, `${++this.#scratchCount}-${name}`);
  }

  /** Lends a slot to `work`, first come first served. `work` must not ask for a second one. */
  use<Result>(work: (executor: Executor) => Promise<Result>): Promise<Result> {
    return this.#withSlot(() => {
      if (this.#closing) throw new Interrupted();
      const executor = this.#idle.pop() ?? this.#addExecutor();
      return work(executor).finally(() => this.#idle.push(executor));
    });
  }

  /** Lends executors for programs that must start together. A slot's own may have to wait for its supervisor. */
  readonly useBeside = <Result>(count: number, work: (executors: Executor[]) => Promise<Result>) =>
    this.#inTurnBeside(() => {
      if (this.#closing) throw new Interrupted();
      const { idle } = this.#apart;
      const lent = Array.from({ length: count }, () => idle.pop() ?? this.#addExecutor(true));
      return work(lent).finally(() => idle.push(...lent));
    });

  /** Ends all that runs and removes the scratch folder. */
  async close(): Promise<void> {
    this.#closing ??= Promise.all(
      [...this.#executors, ...this.#apart.all].map((executor) => executor.close()),
    );
    await this.#closing;
    // Each time, since a warm compiler may have written there after the first.
    removeScratchRoot(this.#root);
  }

  #addExecutor(isApart = false): Executor {
    const folder = this.scratchPath('slot');
    mkdirSync(folder);
    const executor = keepingToOneVersion(this.#makeExecutor(this.#root, folder, isApart), this.heldVersions);
    (isApart ? this.#apart.all : this.#executors).push(executor);
    return executor;
  }
}

/** One job gets two slots that take turns, so that a program runs while the last one's output is compared. */
function supervisedSize(jobs: number): PoolSize {
  return { jobs, slots: Math.max(jobs, 2) };
}

async function openConfinedPool(build: OwnBuild, jobs: number): Promise<Pool> {
  const { confinedExecutors, tryOut } = await import('./sandbox/set-up.ts');
  const pool = new Pool(supervisedSize(jobs), confinedExecutors(build, jobs === 1), true);
  try {
    await pool.use(tryOut);
    return pool;
  } catch (error) {
    await pool.close();
    throw error;
  }
}

/** Has a supervisor measure programs whose use of the machine is known. */
export async function testSupervisor(executable: string): Promise<Findings> {
  const { selfTest } = await import('./self-test.ts');
  const pool = new Pool({ jobs: 1 }, supervisedExecutors(executable, false, FULL_TRUST));
  try {
    return await pool.use((executor) => selfTest(executor, executable));
  } finally {
    await pool.close();
  }
}

/** A supervisor with what can be believed of it, or why there is none to use. */
async function tested(build: OwnBuild): Promise<{ executable: string; trust: Trust } | string> {
  const { executable } = build;
  if (executable === null) return build.reason;
  try {
    return { executable, trust: knownTrust(executable) ?? trustOf(await testSupervisor(executable)) };
  } catch (error) {
    if (error instanceof UnavailableError) return error.message;
    throw error;
  }
}

export async function openPool(options: PoolOptions, emit: Listener<SessionEvent>): Promise<Pool> {
  const build = await buildSupervisor(() =>
    emit({ type: 'progress', text: 'building the supervisor, once' }),
  );
  if (options.sandbox) return openConfinedPool(build, options.jobs ?? availableParallelism());
  const note = (cause: string, losses: string[]) =>
    emit({ type: 'note', text: `${cause}, so ${losses.join(', and ')}. See judge doctor.` });
  const supervisor = await tested(build);
  if (typeof supervisor === 'string') {
    note(supervisor, [LOSSES.cpu, LOSSES.memory]);
    const { PlainExecutor } = await import('./plain-executor.ts');
    return new Pool({ jobs: options.jobs ?? 1 }, (_root, folder) => new PlainExecutor(folder));
  }
  const { executable, trust } = supervisor;
  const losses = ABILITIES.filter((ability) => !trust[ability]).map((ability) => LOSSES[ability]);
  if (losses.length > 0) note('This machine failed a part of the self-test', losses);
  const jobs = options.jobs ?? (trust.cpu ? availableParallelism() : 1);
  return new Pool(supervisedSize(jobs), supervisedExecutors(executable, jobs === 1, trust));
}
