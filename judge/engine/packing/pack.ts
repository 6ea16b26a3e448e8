import { isAbsolute, relative } from 'node:path';
import type { GenericSchema } from 'valibot';
import { hashOfFile } from '../../files/hash.ts';
import { filesAt, isFolder, sizeOf, stampOf, statOf } from '../../files/listing.ts';
import { commonFolder, isInside, shownPath, withSlashes } from '../../files/places.ts';
import { UnavailableError } from '../../model/errors.ts';
import type { Io } from '../../model/io.ts';
import type { Job } from '../../model/job.ts';
import { getOrCreate } from '../../model/maps.ts';
import type { Content, Needs, Packed, PackedJob } from '../../model/packed-job.ts';
import type { ProgramSource } from '../../model/program.ts';
import { PACKED_ROOT, type PathRole, rewritten } from '../../model/schema/fields.ts';
import { ioSchema } from '../../model/schema/io.ts';
import { sourceSchema } from '../../model/schema/source.ts';
import { taskSchema } from '../../model/schema/task.ts';
import { testRulesSchema } from '../../model/schema/test.ts';
import type { Source } from '../../model/source.ts';
import type { Task } from '../../model/task.ts';
import type { LimitedTest } from '../../model/test.ts';
import { isExecutable } from '../../process/tools.ts';
import type { Session } from '../session.ts';

/** A job, and the same by content. */
export interface PlannedJob {
  job: Job;
  packed: PackedJob;
  needs: Needs;
}

function needsOf({ language, options }: Source): Needs {
  return language === null ? [] : [[language, ...(options.otherLanguages ?? [])]];
}

/**
 * Paths count from the folder that holds them all. A submission's `home` may lie anywhere, so its files are kept
 * apart from those that its problem adds. Otherwise the way between the two would be part of the job.
 */
function packedPaths(named: string[], home?: string): (path: string) => string {
  const isOwn = (path: string) => home !== undefined && isInside(home, path);
  if (named.some(isOwn) && !named.every(isOwn)) {
    const [own, given] = [
      packedPaths(named.filter(isOwn)),
      packedPaths(named.filter((path) => !isOwn(path))),
    ];
    return (path) => (isOwn(path) ? `own/${own(path)}` : `given/${given(path)}`);
  }
  const root = commonFolder(named);
  return (path) => withSlashes(relative(root, path));
}

/** Names jobs by content, and remembers where each content lies. Each part of a job is packed once. */
export class Packer {
  readonly #session: Session;
  readonly #places = new WeakMap<Content, { path: string; stamp: string }>();
  readonly #contents = new Map<string, Content>();
  readonly #sources = new WeakMap<Source, PackedJob['source']>();
  readonly #tests = new WeakMap<Job['test'], PackedJob['test']>();
  readonly #tasks = new WeakMap<Task, Promise<{ task: PackedJob['task']; needs: Needs }>>();
  readonly #ios = new WeakMap<Io, PackedJob['io']>();

  constructor(session: Session) {
    this.#session = session;
  }

  async pack(job: Job): Promise<PlannedJob> {
    const { task, needs } = await getOrCreate(this.#tasks, job.task, () => this.#task(job.task));
    const placeOf = (data: unknown) => task.files.find((file) => this.#places.get(file)?.path === data)?.path;
    const test = getOrCreate(this.#tests, job.test, () => this.#test(job.test));
    const packed = {
      source: getOrCreate(this.#sources, job.source, () => this.#source(job.source)),
      test: { ...test, inputAt: placeOf(job.test.input), answerAt: placeOf(job.test.answer) },
      task,
      io: getOrCreate(this.#ios, job.io, () => this.#packed(ioSchema, job.io)),
    };
    return { job, packed, needs: [...needsOf(job.source), ...needs] };
  }

  isUnchanged(content: Content): boolean {
    const { path = '', stamp } = this.#places.get(content) ?? {};
    return stampOf(path) === stamp;
  }

  /** Throws if the file no longer has that content. */
  pathOf(content: Content): string {
    const path = this.#places.get(content)?.path ?? '';
    if (this.isUnchanged(content)) return path;
    throw new UnavailableError(`${shownPath(path)} was saved during the run; judge it again.`);
  }

  #source({ language, main, files, options }: Source): PackedJob['source'] {
    const paths = files.map(({ path }) => path);
    return this.#packed(
      sourceSchema,
      { language, main, options: { ...options, home: undefined } },
      paths,
      options.home,
    );
  }

  #test(test: Job['test']): PackedJob['test'] {
    // The schema refuses any other field, so none that is added to a test is left out unseen.
    const { name, set, ignored, missing, validators, answerTarget, recipe, toMake, ...deciding } =
      test as LimitedTest;
    const { input: _input, answer: _answer, task: _task, ...rules } = deciding;
    const { input, answer } = this.#session.scratch.filesOf(test);
    return {
      input: this.#content(input),
      answer: answer === null ? null : this.#content(answer),
      rules: this.#packed(testRulesSchema, rules),
    };
  }

  async #task(task: Task) {
    const programs: ProgramSource[] = [];
    rewritten(taskSchema, task, { path: (text) => text, home: (program) => void programs.push(program) });
    const sources = await Promise.all(programs.map((program) => this.#session.builds.resolve(program)));
    const paths = sources.flatMap(({ files }) => files.map(({ path }) => path));
    return { task: this.#packed(taskSchema, task, paths), needs: sources.flatMap(needsOf) };
  }

  #content(path: string): Content {
    return getOrCreate(this.#contents, path, () => {
      const stamp = stampOf(path);
      const content = { hash: hashOfFile(path), size: sizeOf(path) };
      this.#places.set(content, { path, stamp });
      return content;
    });
  }

  /** The value with the files that it names, and with those `beside` it. */
  #packed<Value>(
    schema: GenericSchema<Value>,
    value: Value,
    beside: string[] = [],
    home?: string,
  ): Packed<Value> {
    const [named, held] = [[...beside], new Set(beside)];
    const withPaths = (change: (path: string, role: PathRole) => string) =>
      rewritten(schema, value, {
        path: (text, role) => (isAbsolute(text) ? change(text, role) : text),
        home: () => undefined,
      });
    withPaths((path, role) => {
      const isHeld = statOf(path) && !(role === 'place' && isFolder(path));
      for (const file of isHeld ? filesAt(path) : []) held.add(file);
      named.push(path);
      return path;
    });
    const fromRoot = packedPaths(named, home);
    return {
      value: withPaths((path) => PACKED_ROOT + fromRoot(path)),
      files: [...held]
        .sort((left, right) => (fromRoot(left) < fromRoot(right) ? -1 : 1))
        .map((path) => {
          const content = this.#content(path);
          const file = { path: fromRoot(path), ...content, isExecutable: isExecutable(path) };
          this.#places.set(file, this.#places.get(content) ?? { path, stamp: '' });
          return file;
        }),
    };
  }
}
