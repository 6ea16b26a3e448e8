import { join } from 'node:path';
import { hashOfFile } from '../../files/hash.ts';
import { readMemo, writeMemo } from '../../files/memos.ts';
import { shownPath } from '../../files/places.ts';
import { moveOrCopy } from '../../files/rename.ts';
import { addEntry, findEntry } from '../../files/store.ts';
import { UnavailableError } from '../../model/errors.ts';
import { JURY_LIMITS } from '../../model/limits.ts';
import { getOrCreate } from '../../model/maps.ts';
import type { Problem } from '../../model/problem.ts';
import type { ProgramSource } from '../../model/program.ts';
import { asSolutionOf } from '../../model/solution.ts';
import { fileRuleOf } from '../../model/task.ts';
import type { Test, Validator } from '../../model/test.ts';
import type { GeneratorCall } from '../../model/test-recipe.ts';
import { validate } from '../inputs.ts';
import type { Session } from '../session.ts';
import { writeAnswer } from './answer.ts';
import { filesOfRun, leavesFiles, namesLeftBy, RecipeFailure, runGenerator } from './generator-run.ts';
import { byContent, hashesAt, type Identified, identify } from './identity.ts';

const ANSWER = 'answer';
/** An answering solution may take this many times the problem's limit. */
const PATIENCE = 10;

/** The steps of a problem's recipes. Each is stored under what went into it, and so is done once. */
export class TestMaker {
  /** How many runs of a generator or a solution were not found in the cache. */
  readonly runs = { generator: 0, solution: 0 };
  readonly #session: Session;
  readonly #problem: Problem;
  readonly #programs = new Map<string, Promise<Identified>>();
  readonly #entries = new Map<string, Promise<string>>();
  readonly #refusals = new Map<string, Promise<string | undefined>>();

  constructor(session: Session, problem: Problem) {
    this.#session = session;
    this.#problem = problem;
  }

  /** Validators go first, since they are the slowest to compile. A failure shows when the program is needed. */
  startBuilds(tests: Test[]): void {
    const start = (source: ProgramSource | undefined, role: string) =>
      source && this.#built(source, role).catch(() => {});
    const lacking = (part: 'input' | 'answer') => tests.filter(({ toMake }) => toMake?.includes(part));
    for (const { validators = [] } of lacking('input'))
      for (const { source } of validators) start(source, 'input validator');
    for (const { recipe } of lacking('input')) start(recipe?.generator?.source, 'generator');
    for (const { recipe } of lacking('answer'))
      start(recipe?.solution && asSolutionOf(this.#problem, recipe.solution), 'solution');
  }

  async generate(call: GeneratorCall) {
    return filesOfRun(await this.#run(call), call);
  }

  async filesLeftBy(call: GeneratorCall): Promise<string[]> {
    return namesLeftBy(await this.#run(call), call);
  }

  async #run(call: GeneratorCall): Promise<string> {
    const { program, keyOf } = await this.#built(call.source, 'generator');
    const tries = [call.args, ...(call.retries ?? [])].map(keyOf);
    const given = Object.values(call.files ?? {}).flatMap(hashesAt);
    return this.#entry(
      'generator',
      [tries, leavesFiles(call), call.stderrFile, call.folderName, given],
      (key) => runGenerator(this.#session, program, call, key),
    );
  }

  async demandValid({ input, validators = [] }: Test): Promise<void> {
    for (const validator of validators) {
      const refusal = await this.#refusal(validator, this.#session.scratch.fileOf(input));
      if (refusal) throw new RecipeFailure(`the input is invalid: ${refusal}`);
    }
  }

  async answer(test: Test, given: ProgramSource): Promise<string> {
    const { task, args = [], limits, filesFolder } = test;
    const solution = asSolutionOf(this.#problem, given);
    const { keyOf } = await this.#built(solution, 'solution');
    const { judging } = task;
    const interactor =
      judging.kind === 'interact' ? await this.#built(judging.interactor.source, 'interactor') : undefined;
    const how = [task.kind, fileRuleOf(task), interactor?.keyOf([]), hashesAt(filesFolder)];
    const input = hashOfFile(this.#session.scratch.fileOf(test.input));
    const generous = {
      timeMs: Math.max(JURY_LIMITS.timeMs, PATIENCE * (limits.timeMs ?? 0)),
      memoryMb: Math.max(JURY_LIMITS.memoryMb, limits.memoryMb ?? 0),
      outputMb: JURY_LIMITS.outputMb,
    };
    const entry = await this.#entry('solution', [keyOf(args), how, input], async (key) => {
      const output = this.#session.scratch.path(ANSWER);
      const failure = await writeAnswer(this.#session, solution, { ...test, limits: generous }, output);
      if (failure) throw new RecipeFailure(`${shownPath(solution.path)} ${failure}`);
      return addEntry(key, (draft) => moveOrCopy(output, join(draft, ANSWER)));
    });
    return join(entry, ANSWER);
  }

  /** A validator that cannot run here says nothing against an input. */
  async #refusal(validator: Validator, input: string): Promise<string | undefined> {
    const { source, args, filesFolder, ...rules } = validator;
    try {
      const { keyOf } = await this.#built(source, 'input validator');
      const question = `valid ${byContent([keyOf(args), rules, hashesAt(filesFolder), hashOfFile(input)])}`;
      if (readMemo(question) !== undefined) return undefined;
      const refusal = await getOrCreate(this.#refusals, question, () =>
        validate(this.#session, [validator], input),
      );
      if (!refusal) writeMemo(question, '');
      return refusal;
    } catch (error) {
      if (!(error instanceof UnavailableError)) throw error;
      this.#session.emit({ type: 'note', text: `The generated inputs are not validated. ${error.message}` });
      return undefined;
    }
  }

  #built(source: ProgramSource, role: string): Promise<Identified> {
    return getOrCreate(this.#programs, JSON.stringify(source), async () =>
      identify(source, await this.#session.buildForJury(source, role)),
    );
  }

  #entry(maker: 'generator' | 'solution', from: unknown, make: (key: string) => Promise<string>) {
    const key = `${maker}-${byContent(from)}`;
    return getOrCreate(this.#entries, key, async () => {
      const found = findEntry(key);
      if (!found) this.runs[maker]++;
      return found ?? make(key);
    });
  }
}
