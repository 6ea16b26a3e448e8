import { Packer } from '../../engine/packing/pack.ts';
import { runJob } from '../../engine/run-job.ts';
import type { Session } from '../../engine/session.ts';
import { inPlace, isWhollyPacked } from '../../engine/store/in-place.ts';
import { type StoredOptions, type StoredRunner, storedRunner } from '../../engine/store/stored-runner.ts';
import { faultOf } from '../../files/failures.ts';
import type { Job, JobResult } from '../../model/job.ts';
import { checkersOf, type Judging } from '../../model/judging.ts';
import { getOrCreate } from '../../model/maps.ts';
import type { Problem } from '../../model/problem.ts';
import type { ProgramSource } from '../../model/program.ts';
import { asSolutionOf } from '../../model/solution.ts';
import type { Source } from '../../model/source.ts';

function judgesOf(judging: Judging): ProgramSource[] {
  const interactors = judging.kind === 'interact' ? [judging.interactor] : [];
  return [...interactors, ...checkersOf(judging)].map(({ source }) => source);
}

/** Its checkers, interactors and validators. */
export function juryOf({ tests }: Problem): ProgramSource[] {
  const programs = tests.flatMap(({ task, validators = [] }) => [
    ...judgesOf(task.judging),
    ...validators.map(({ source }) => source),
  ]);
  return [...new Set(programs)];
}

/** The rows of the language table that these problems' programs may need. */
async function rowsOf(session: Session, problems: Problem[]): Promise<Set<string>> {
  const programs = problems.flatMap((problem) => [
    ...juryOf(problem),
    ...problem.solutions.map(({ source }) => asSolutionOf(problem, source)),
  ]);
  const sources = await Promise.allSettled(programs.map((program) => session.builds.resolve(program)));
  return new Set(
    sources
      .flatMap((source) => (source.status === 'fulfilled' ? source.value : []))
      .flatMap(({ language, options }) => [language ?? [], options.otherLanguages ?? []].flat()),
  );
}

/** All that `verify` runs goes through here, and so through the store. */
export class Runs {
  readonly jobs = { run: 0, stored: 0 };
  readonly #session: Session;
  readonly #packer: Packer;
  readonly #runner: StoredRunner;
  readonly #wholeJudgings = new Map<Judging, Promise<boolean>>();
  readonly #taken = new Map<Source, [Job, StoredOptions][]>();

  private constructor(session: Session, packer: Packer, runner: StoredRunner) {
    this.#session = session;
    this.#packer = packer;
    this.#runner = runner;
  }

  static async open(session: Session, problems: Problem[], fresh?: boolean): Promise<Runs> {
    const packer = new Packer(session);
    const open = async () => inPlace(session, packer, await rowsOf(session, problems), []);
    return new Runs(session, packer, await storedRunner(session, packer, [], { open, fresh, emit() {} }));
  }

  /** Runs nothing. */
  async stored(job: Job, options: StoredOptions): Promise<JobResult | undefined> {
    const result = (await this.#canBeStored(job)) ? await this.#runner.stored(job, options) : undefined;
    if (result) this.#count('stored', job, options);
    return result;
  }

  async run(job: Job, options: StoredOptions = {}): Promise<JobResult> {
    const stored = await this.stored(job, options);
    if (stored) return stored;
    if (!(await this.#canBeStored(job))) {
      if (job.test.missing === undefined) this.jobs.run++;
      return options.trial?.run() ?? runJob(this.#session, job, options);
    }
    this.#count('run', job, options);
    return this.#runner.run(job, options);
  }

  /** Has the next `verify` run again what this one took or stored of a solution. */
  async forget(solution: ProgramSource): Promise<void> {
    const taken = this.#taken.get(await this.#session.builds.resolve(solution)) ?? [];
    for (const [job, options] of taken.splice(0)) await this.#runner.forget(job, options);
  }

  #count(kind: 'run' | 'stored', job: Job, options: StoredOptions): void {
    this.jobs[kind]++;
    getOrCreate(this.#taken, job.source, () => []).push([job, options]);
  }

  /** Whatever keeps a job from having a key is left for its run to report. */
  async #canBeStored(job: Job): Promise<boolean> {
    if (job.test.missing !== undefined) return false;
    const isWhole = async (judge: ProgramSource) =>
      isWhollyPacked(this.#session, await this.#session.builds.resolve(judge));
    const areWhole = async () => (await Promise.all(judgesOf(job.task.judging).map(isWhole))).every(Boolean);
    try {
      await this.#packer.pack(job);
      return await getOrCreate(this.#wholeJudgings, job.task.judging, areWhole);
    } catch (error) {
      faultOf(error);
      return false;
    }
  }
}
