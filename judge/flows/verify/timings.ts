import type { Expectation } from '../../model/expectations/expectation.ts';
import { globMatcher } from '../../model/expectations/glob.ts';
import type { Job, JobResult } from '../../model/job.ts';
import { getOrCreate } from '../../model/maps.ts';
import { shareOfTime } from '../../model/result.ts';
import type { Source } from '../../model/source.ts';
import type { Runs } from './runs.ts';

/** A run that needs this many times the limit does not owe its TLE to the machine's load. */
export const SURE_TLE = 1.5;

const NO_OVERTIME = { overtime: 1 };

/** Decides how long each job of one problem's solutions may run, and runs none twice without need. */
export class Timings {
  readonly #runs: Runs;
  readonly #overtime: number;
  readonly #timed = new Map<Source, Map<string, { job: Job; result: JobResult }>>();

  constructor(runs: Runs, slowMargin: number) {
    this.#runs = runs;
    this.#overtime = Math.max(slowMargin, SURE_TLE);
  }

  /** For a time limit that is still to be derived. */
  async time(job: Job): Promise<JobResult> {
    const result = await this.#runs.run(job, NO_OVERTIME);
    getOrCreate(this.#timed, job.source, () => new Map()).set(job.test.name, { job, result });
    return result;
  }

  /** Lets a slow solution run on past its limit, until one test has shown that it is far from passing. */
  runFor({ slowOn }: Expectation): (job: Job) => Promise<JobResult> {
    const [runs, overtime] = [this.#runs, this.#overtime];
    const slow = slowOn.map(globMatcher);
    let unproven = slow;
    return async (job) => {
      const { limits, name } = job.test;
      if (!slow.some((covers) => covers(name))) return this.#timedWithinLimit(job) ?? runs.run(job);
      // Which tests get overtime varies with the order in which they end, so one that has had it is taken as it is.
      let result = await runs.stored(job, { overtime });
      if (!result && !unproven.some((covers) => covers(name))) return runs.run(job, NO_OVERTIME);
      result ??= await runs.run(job, { overtime });
      if (shareOfTime(result, limits.timeMs * overtime) >= 1)
        unproven = unproven.filter((covers) => !covers(name));
      // Only a run under the real limit tells whether it slept too long or merely waited for a core.
      const isUnclear = result.verdict !== 'TLE' && shareOfTime(result, limits.timeMs) > 1;
      return isUnclear ? runs.run(job, NO_OVERTIME) : result;
    };
  }

  /** A run that was timed, and that the limit would not have stopped. */
  #timedWithinLimit({ source, task, test: { name, limits } }: Job): JobResult | undefined {
    const timed = this.#timed.get(source)?.get(name);
    if (timed?.job.task !== task || shareOfTime(timed.result, limits.timeMs) >= 1) return undefined;
    return { ...timed.result, limits };
  }
}
