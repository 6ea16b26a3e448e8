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
import type { Task } from '../../model/task.ts';

function judgesOf(judging: Judging): ProgramSource[] {
  const interactors = judging.kind === 'interact' ? [judging.interactor] : [];
  return [...interactors, ...checkersOf(judging)].map(({ source }) => source);
}

/** Its checkers, interactors and validators. */
function juryOf({ tests }: Problem): ProgramSource[] {
  const programs = tests.flatMap(({ task, validators = [] }) => [
    ...judgesOf(task.judging),
    ...validators.map(({ source }) => source),
  ]);
  return [...new Set(programs)];
}

/** Starts the builds, so that no core is idle while the tests are made and the time limit is found. */
export function startBuilds(session: Session, problem: Problem): void {
  const declared = problem.solutions.filter(({ expectation }) => expectation);
  const solutions = declared.map(({ source }) => asSolutionOf(problem, source));
  // A failure shows when the program is needed.
  for (const program of [...juryOf(problem), ...solutions]) session.build(program).catch(() => {});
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

const WITH_FILES: Task = { kind: 'named-files', judging: { kind: 'assertions' }, rule: { kind: 'any' } };

/** A solution that is supplied no files can still open one beside its source, which its job then lacks. */
function mayReadUnpackedData(session: Session, { source, io }: Job): boolean {
  const withFiles = session.ioOf(source, WITH_FILES);
  if (io.kind === 'own-files' || withFiles.kind !== 'own-files') return false;
  const packed = source.files.map(({ path }) => path);
  return withFiles.dataFiles.some(({ path, isNamed }) => isNamed && !packed.includes(path));
}

/** All that `verify` runs goes through here, and so through the store. */
export class Runs {
  readonly jobs = { run: 0, stored: 0 };
  readonly #session: Session;
  readonly #packer: Packer;
  readonly #runner: Promise<StoredRunner>;
  readonly #wholeJudgings = new Map<Judging, Promise<boolean>>();
  readonly #haveRun = new Set<Source>();
  readonly #taken = new Map<Source, [Job, StoredOptions][]>();

  constructor(session: Session, problems: Problem[], fresh?: boolean) {
    const packer = new Packer(session);
    const open = async () => inPlace(session, packer, await rowsOf(session, problems), []);
    this.#session = session;
    this.#packer = packer;
    // Stamping the libraries takes a while, in which the compilers can work.
    this.#runner = storedRunner(session, packer, [], { open, fresh, emit() {} });
    this.#runner.catch(() => {});
  }

  /** Runs nothing. */
  async stored(job: Job, options: StoredOptions): Promise<JobResult | undefined> {
    const result = (await this.#canBeStored(job, options))
      ? await (await this.#runner).stored(job, options)
      : undefined;
    if (result) this.#count('stored', job, options);
    return result;
  }

  async run(job: Job, options: StoredOptions = {}): Promise<JobResult> {
    const stored = await this.stored(job, options);
    if (stored) return stored;
    this.#haveRun.add(job.source);
    if (!(await this.#canBeStored(job, options))) {
      if (job.test.missing === undefined) this.jobs.run++;
      return options.trial?.run() ?? runJob(this.#session, job, options);
    }
    this.#count('run', job, options);
    return (await this.#runner).run(job, options);
  }

  /** Whether a job of this program has lacked a stored result. */
  hasRun(source: Source): boolean {
    return this.#haveRun.has(source);
  }

  /** Has the next `verify` run again what this one took or stored of a solution. */
  async forget(solution: ProgramSource): Promise<void> {
    const taken = this.#taken.get(await this.#session.builds.resolve(solution)) ?? [];
    for (const [job, options] of taken.splice(0)) await (await this.#runner).forget(job, options);
  }

  #count(kind: 'run' | 'stored', job: Job, options: StoredOptions): void {
    this.jobs[kind]++;
    getOrCreate(this.#taken, job.source, () => []).push([job, options]);
  }

  /** Whatever keeps a job from having a key is left for its run to report. */
  async #canBeStored(job: Job, { trial }: StoredOptions): Promise<boolean> {
    if (job.test.missing !== undefined) return false;
    const isWhole = async (judge: ProgramSource) =>
      isWhollyPacked(this.#session, await this.#session.builds.resolve(judge));
    const areWhole = async () => (await Promise.all(judgesOf(job.task.judging).map(isWhole))).every(Boolean);
    try {
      if (!trial && mayReadUnpackedData(this.#session, job)) return false;
      await this.#packer.pack(job);
      return await getOrCreate(this.#wholeJudgings, job.task.judging, areWhole);
    } catch (error) {
      faultOf(error);
      return false;
    }
  }
}
