import { faultOf } from '../../files/failures.ts';
import { Interrupted } from '../../model/errors.ts';
import type { Listener } from '../../model/events.ts';
import type { Job, JobResult, RunOptions } from '../../model/job.ts';
import { type Machine, rowsFor } from '../../model/packed-job.ts';
import { notRun } from '../../model/result.ts';
import type { Advance } from '../../model/standings.ts';
import type { Entry, FaultyEntry } from '../entry.ts';
import type { Packer, PlannedJob } from '../packing/pack.ts';
import { jobOf } from '../run-job.ts';
import { type Runner, refuseLanguage } from '../runner.ts';
import type { Session } from '../session.ts';
import { StoredResults } from './stored-results.ts';

export interface StoredOptions extends RunOptions {
  /** Other work on the job's files, done in its place and stored under `question`. Only `inPlace` does it. */
  trial?: { question: unknown; run(): Promise<JobResult> };
}

/** Tells apart the results of one job. */
const aboutOf = ({ trial, overtime }: StoredOptions) => trial?.question ?? overtime;

/** By its content alone, a test has no name. */
function named(result: JobResult, { test: { name, set, ignored } }: Job): JobResult {
  return { ...result, name, set, ignored };
}

/** Runs jobs that are named by content: this machine, or the workers of a queue. */
export interface PackedRunner {
  slots: number;
  /** Those whose stored results count. */
  machines: Machine[];
  /** There is no machine where none could take the job. */
  run(job: PlannedJob, options?: StoredOptions): Promise<{ result: JobResult; machine?: Machine }>;
  close?(): Promise<void>;
}

export interface StoreOptions {
  /** `rows` are those of the language table that the jobs may need. */
  open(rows: Set<string>): Promise<PackedRunner>;
  /** Runs also what is stored. */
  fresh?: boolean;
  emit: Listener<Advance>;
}

export interface StoredRunner extends Runner {
  /** Of the entries' tests. The further runs of an explanation are not counted. */
  jobs: { run: number; stored: number };
  run(job: Job, options?: StoredOptions): Promise<JobResult>;
  stored(job: Job, options: StoredOptions): Promise<JobResult | undefined>;
  /** Has a later session run it again. */
  forget(job: Job, options: StoredOptions): Promise<void>;
  close(): Promise<void>;
}

/** A job that cannot be packed is left out. Its fault is met again when it is run. */
async function* plannedJobs(session: Session, packer: Packer, entries: (Entry | FaultyEntry)[]) {
  for (const { problem, solution } of entries.flatMap((entry) => ('fault' in entry ? [] : entry))) {
    for (const test of problem.tests.filter(({ missing }) => missing === undefined)) {
      try {
        yield await packer.pack(await jobOf(session, { program: solution.source, test }));
      } catch (error) {
        faultOf(error);
      }
    }
  }
}

/** Gives the results that are stored, and has another runner find the rest. */
export async function storedRunner(
  session: Session,
  packer: Packer,
  entries: (Entry | FaultyEntry)[],
  { open, fresh, emit }: StoreOptions,
): Promise<StoredRunner> {
  const planned: PlannedJob[] = [];
  for await (const job of plannedJobs(session, packer, entries)) planned.push(job);
  const behind = await open(new Set(planned.flatMap(({ needs }) => needs.flat())));
  const store = new StoredResults(session, fresh ? [] : behind.machines);
  const total = planned.filter((job) => !store.find(job)).length;
  const jobs = { run: 0, stored: 0 };
  const startedAt = performance.now();

  async function find(job: PlannedJob, options: StoredOptions): Promise<JobResult> {
    const stored = !options.isExtra && store.find(job, aboutOf(options));
    if (stored) {
      jobs.stored++;
      return stored;
    }
    const { result, machine } = await behind.run(job, options);
    if (session.signal?.aborted) throw new Interrupted();
    if (options.isExtra) return result;
    if (machine) store.add(job, machine, result, aboutOf(options));
    const done = ++jobs.run;
    emit({ type: 'advance', done, total, leftMs: ((performance.now() - startedAt) / done) * (total - done) });
    return result;
  }

  return {
    slots: behind.slots,
    buildingJobs: behind.machines.length,
    jobs,
    async prepare({ problem, solution }) {
      const { language } = await session.builds.resolve(solution.source);
      refuseLanguage(problem, solution, language);
      const label = session.languages.find(({ name }) => name === language)?.label ?? null;
      return { build: { language: label, wallMs: null }, sources: [] };
    },
    async run(job, options = {}) {
      if (job.test.missing !== undefined) return notRun(job.test, job.test.missing);
      return named(await find(await packer.pack(job), options), job);
    },
    async stored(job, options) {
      const result = store.find(await packer.pack(job), aboutOf(options));
      return result && named(result, job);
    },
    async forget(job, options) {
      const planned = await packer.pack(job);
      for (const machine of behind.machines) store.remove(planned, machine, aboutOf(options));
    },
    async remember(job, result, question, explain) {
      const planned = await packer.pack(job);
      // Its time differs from run to run, and so tells whether it is still this result that was explained.
      const about = [question, result.wallMs];
      const stored = store.find(planned, about);
      if (stored) return { ...stored, set: result.set, ignored: result.ignored };
      const explained = await explain();
      const machine = behind.machines.find((one) => rowsFor(one, planned.needs));
      if (machine && !session.signal?.aborted) store.add(planned, machine, explained, about);
      return explained;
    },
    close: async () => behind.close?.(),
  };
}
