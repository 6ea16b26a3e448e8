import { dataOf, testDataOf } from '../../engine/checker-data.ts';
import { withLimits } from '../../engine/default-limits.ts';
import { validate } from '../../engine/inputs.ts';
import { jobOf } from '../../engine/run-job.ts';
import type { Session } from '../../engine/session.ts';
import { hashOfFile } from '../../files/hash.ts';
import { type CheckerResult, checkersOf } from '../../model/judging.ts';
import { getOrCreate } from '../../model/maps.ts';
import type { Problem } from '../../model/problem.ts';
import { notRun } from '../../model/result.ts';
import type { Task } from '../../model/task.ts';
import type { Test, Validator } from '../../model/test.ts';
import type { Runs } from './runs.ts';

// The runs of validators and checkers by themselves. Each is stored under a job that holds all that it reads.

export type Ruling = Pick<CheckerResult, 'outcome' | 'message'>;

const ALONE: Task = { kind: 'batch', judging: { kind: 'assertions' } };

export class Trials {
  readonly #session: Session;
  readonly #runs: Runs;
  readonly #problem: Problem;
  readonly #data = new Map<string, Promise<string[][]>>();

  constructor(session: Session, runs: Runs, problem: Problem) {
    this.#session = session;
    this.#runs = runs;
    this.#problem = problem;
  }

  /** Why the first validator that refuses the input does so. A refusal is not stored, since load may cause one. */
  async refusal(validators: Validator[], input: string): Promise<string | undefined> {
    for (const validator of validators) {
      const { source: program, args, validCodes, filesFolder } = validator;
      const rules = { limits: {}, task: ALONE, args, filesFolder };
      const test = withLimits({ name: '', set: '', input, answer: null, ...rules });
      const run = async () => {
        const reason = await validate(this.#session, [validator], input);
        return notRun(test, reason ?? null, reason ? 'JE' : 'AC');
      };
      const question = ['validator', validCodes, await this.#dataOf(validator)];
      const job = await jobOf(this.#session, { program, test });
      const { message } = await this.#runs.run(job, { trial: { question, run } });
      if (message) return message;
    }
    return undefined;
  }

  /** What `check` says of an output, which `output` stands for by its content. A crash is not stored. */
  async ruling(given: Test, output: string, check: () => Promise<Ruling | null>): Promise<Ruling | null> {
    const [checker] = checkersOf(given.task.judging);
    if (!checker) return check();
    const test = withLimits(given);
    let fresh: Ruling | null | undefined;
    const run = async () => {
      fresh = await check();
      const verdict = fresh?.outcome === 'accepted' ? 'AC' : fresh?.outcome === 'rejected' ? 'WA' : 'JE';
      return notRun(test, fresh?.message ?? null, verdict);
    };
    const job = await jobOf(this.#session, { program: checker.source, test });
    const { verdict, message } = await this.#runs.run(job, { trial: { question: ['checker', output], run } });
    return fresh === undefined ? { outcome: verdict === 'AC' ? 'accepted' : 'rejected', message } : fresh;
  }

  /** The files that it may read, which are found as a checker's are. */
  #dataOf({ source, args }: Validator): Promise<string[][]> {
    return getOrCreate(this.#data, JSON.stringify([source, args]), async () => {
      const paths = await dataOf(
        this.#session,
        this.#problem,
        { source, args },
        testDataOf(this.#problem),
        true,
      );
      return paths.map((path) => [path, hashOfFile(path)]);
    });
  }
}
