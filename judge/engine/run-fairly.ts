import { asJudgeError } from '../files/failures.ts';
import { Interrupted } from '../model/errors.ts';
import type { Job } from '../model/job.ts';
import { wallLimitMs } from '../model/limits.ts';
import { judgedMs, notRun, type TestResult } from '../model/result.ts';
import { withOwnNames } from './packing/unpack.ts';
import { runJob } from './run-job.ts';
import type { Session } from './session.ts';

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

/** A job's fault is its JE, and spoils no other. */
export function faultResult(test: Job['test'], error: unknown): TestResult {
  const fault = asJudgeError(error);
  if (!fault) throw error;
  return notRun(test, fault.message, 'JE');
}

/**
 * Runs unpacked jobs for results that are to be kept. Each may first run past its time limit, which tells a
 * hopeless run from a close one, and a close one is repeated with nothing beside it.
 */
export function fairRunner(session: Session): (job: Job) => Promise<TestResult> {
  const turns = new Turns();
  async function run(job: Job): Promise<TestResult> {
    const { limits } = job.test;
    const test = { ...job.test, limits: { ...limits, timeMs: limits.timeMs * CLOSE.to } };
    const first = { ...(await turns.beside(() => runJob(session, { ...job, test }))), limits };
    const share = Math.max(judgedMs(first) / limits.timeMs, (first.wallMs ?? 0) / wallLimitMs(limits.timeMs));
    if (first.verdict !== 'TLE') return share < CLOSE.from ? first : turns.alone(() => runJob(session, job));
    return judgedMs(first) > limits.timeMs ? { ...first, message: 'far over the time limit' } : first;
  }
  return async (job) => {
    const result = await run(job).catch((error) => faultResult(job.test, error));
    // A run that ends after the signal may have been ended by it.
    if (session.signal?.aborted) throw new Interrupted();
    return withOwnNames(result, job);
  };
}
