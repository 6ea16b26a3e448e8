import { faultOf } from '../../files/failures.ts';
import { Interrupted } from '../../model/errors.ts';
import type { Job, JobResult, RunOptions } from '../../model/job.ts';
import { notRun, shareOfTime } from '../../model/result.ts';
import { withOwnNames } from '../packing/unpack.ts';
import { runJob } from '../run-job.ts';
import type { Session } from '../session.ts';

/** Between these shares of the limit, the load of other jobs may have decided the verdict. */
const CLOSE = { from: 0.8, to: 1.5 };

/** Lets work run side by side, or alone once all before it has ended. */
class Turns {
  readonly #running = new Set<Promise<unknown>>();
  #alone: Promise<unknown> = Promise.resolve();

  beside<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = this.#alone.then(work);
    this.#running.add(turn);
    return turn.finally(() => this.#running.delete(turn));
  }

  alone<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = Promise.allSettled([this.#alone, ...this.#running]).then(work);
    this.#alone = turn.catch(() => {});
    return turn;
  }
}

/**
 * Runs unpacked jobs for results that are to be kept. Each may first run past its time limit, which tells whether
 * it is close to the limit, and one that is close is repeated with nothing beside it. A caller that states the overtime
 * gets one run, and must see for itself how close that was.
 */
export function fairRunner(session: Session): (job: Job, options?: RunOptions) => Promise<JobResult> {
  const turns = new Turns();
  async function run(job: Job, options?: RunOptions): Promise<JobResult> {
    if (options?.overtime) return turns.beside(() => runJob(session, job, options));
    const { timeMs } = job.test.limits;
    const first = await turns.beside(() => runJob(session, job, { ...options, overtime: CLOSE.to }));
    const isClose = shareOfTime(first, timeMs) >= CLOSE.from && shareOfTime(first, timeMs * CLOSE.to) < 1;
    return isClose ? turns.alone(() => runJob(session, job, options)) : first;
  }
  return async (job, options) => {
    const result = await run(job, options).catch((error) => notRun(job.test, faultOf(error).message, 'JE'));
    // A run that ends after the signal may have been ended by it.
    if (session.signal?.aborted) throw new Interrupted();
    return withOwnNames(result, job.source);
  };
}
