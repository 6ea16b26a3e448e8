import pLimit from 'p-limit';
import type { Expectation } from '../../model/expectations/expectation.ts';
import { globMatcher } from '../../model/expectations/glob.ts';
import { isMoot } from '../../model/expectations/moot.ts';
import type { Job, JobResult } from '../../model/job.ts';
import { getOrCreate } from '../../model/maps.ts';
import type { Problem } from '../../model/problem.ts';
import { notRun, shareOfTime } from '../../model/result.ts';
import type { Source } from '../../model/source.ts';
import type { Runs } from './runs.ts';

/** A run that needs this many times the limit does not owe its TLE to the machine's load. */
export const SURE_TLE = 1.5;

const NO_OVERTIME = { overtime: 1 };

/** Decides which jobs of one problem's solutions run and for how long, and runs none twice without need. */
export class Timings {
  readonly #runs: Runs;
  readonly #overtime: number;
  readonly #timed = new Map<Source, Map<string, { job: Job; result: JobResult }>>();
  readonly #slots: number;
  #underWay = 0;

  constructor(runs: Runs, slowMargin: number, slots: number) {
    this.#runs = runs;
    this.#slots = slots;
    this.#overtime = Math.max(slowMargin, SURE_TLE);
  }

  /** For a time limit that is still to be derived. */
  async time(job: Job): Promise<JobResult> {
    const result = await this.#runs.run(job, NO_OVERTIME);
    getOrCreate(this.#timed, job.source, () => new Map()).set(job.test.name, { job, result });
    return result;
  }

  /**
   * Lets a slow solution run on past its limit, until one test has shown that it is far from passing. It leaves out
   * the tests that can change no finding.
   */
  runFor(expectation: Expectation, problem: Problem): (job: Job) => Promise<JobResult> {
    const [fast, slow] = [expectation.fastOn.map(globMatcher), expectation.slowOn.map(globMatcher)];
    const known = new Map<string, JobResult>();
    let unproven = slow;
    const run = async (job: Job) => {
      const { limits, name } = job.test;
      const isAmong = (globs: typeof slow) => globs.some((covers) => covers(name));
      if (!isAmong([...fast, ...unproven]) && isMoot(expectation, problem, known, name))
        return notRun(job.test, 'not needed');
      const result = isAmong(slow)
        ? await this.#runSlow(job, isAmong(unproven))
        : (this.#timedWithinLimit(job) ?? (await this.#runs.run(job)));
      if (shareOfTime(result, limits.timeMs * this.#overtime) >= 1)
        unproven = unproven.filter((covers) => !covers(name));
      known.set(name, result);
      return result;
    };
    return expectation.speed === 'fast' ? (job) => this.#counted(run(job)) : this.#inTurn(run);
  }

  async #runSlow(job: Job, needsProof: boolean): Promise<JobResult> {
    const [runs, overtime] = [this.#runs, this.#overtime];
    // Which tests get overtime varies with the order in which they end, so one that has had it is taken as it is.
    let result = await runs.stored(job, { overtime });
    if (!result && !needsProof) return runs.run(job, NO_OVERTIME);
    result ??= await runs.run(job, { overtime });
    // Only a run under the real limit tells whether it slept too long or merely waited for a core.
    const isUnclear = result.verdict !== 'TLE' && shareOfTime(result, job.test.limits.timeMs) > 1;
    return isUnclear ? runs.run(job, NO_OVERTIME) : result;
  }

  /** One test may spare the next, so they run side by side only on slots that no other solution needs. */
  #inTurn(run: (job: Job) => Promise<JobResult>): (job: Job) => Promise<JobResult> {
    const inTurn = pLimit(1);
    return (job) =>
      inTurn(async () => {
        const result = await this.#counted(run(job));
        // Stored results take no time, and nothing is to be run ahead of them.
        if (this.#runs.hasRun(job.source))
          inTurn.concurrency = Math.max(1, this.#slots - this.#underWay + inTurn.activeCount - 1);
        return result;
      });
  }

  #counted(running: Promise<JobResult>): Promise<JobResult> {
    this.#underWay++;
    return running.finally(() => this.#underWay--);
  }

  /** A run that was timed, and that the limit would not have stopped. */
  #timedWithinLimit({ source, task, test: { name, limits } }: Job): JobResult | undefined {
    const timed = this.#timed.get(source)?.get(name);
    if (timed?.job.task !== task || shareOfTime(timed.result, limits.timeMs) >= 1) return undefined;
    return { ...timed.result, limits };
  }
}
