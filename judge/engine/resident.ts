import type { Listener, SessionEvent } from '../model/events.ts';
import { openPool, type Pool, type PoolOptions } from '../process/pool.ts';
import { buildSupervisor } from '../process/supervisor-build.ts';
import { WarmCompilers } from '../toolchains/warm-compilers.ts';

interface Spare extends PoolOptions {
  /** Undefined if it could not be opened, which the flow that needs one then finds for itself. */
  pool: Promise<Pool | undefined>;
  /** What was said while it opened. */
  events: SessionEvent[];
}

/** What a judge that stays, as under `--watch` or in an editor, keeps ready between flows until it is closed. */
export class Resident {
  readonly compilers = new WarmCompilers();
  #spare: Spare | undefined;
  #isClosed = false;

  /** The pool that was prepared, if it suits and has survived the wait, or else a new one. */
  async takePool(options: PoolOptions, emit: Listener<SessionEvent>): Promise<Pool> {
    const spare = this.#spare;
    this.#spare = undefined;
    const pool = await spare?.pool;
    if (spare && pool?.hasItsFolder && spare.jobs === options.jobs && spare.sandbox === options.sandbox) {
      // The cache may have been cleared meanwhile.
      await buildSupervisor();
      for (const event of spare.events) emit(event);
      return pool;
    }
    await pool?.close();
    return openPool(options, emit);
  }

  /** Opens the next flow's pool while nobody waits for it. */
  preparePool({ jobs, sandbox }: PoolOptions, slotsUsed: number): void {
    if (this.#isClosed || this.#spare) return;
    const events: SessionEvent[] = [];
    const open = async () => {
      const pool = await openPool({ jobs, sandbox }, (event) => events.push(event));
      pool.startSlots(slotsUsed);
      return pool;
    };
    this.#spare = { jobs, sandbox, events, pool: open().catch(() => undefined) };
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([this.compilers.close(), this.#spare?.pool.then((pool) => pool?.close())]);
  }
}
