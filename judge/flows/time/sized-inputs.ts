import { withLimits } from '../../engine/default-limits.ts';
import { generate } from '../../engine/inputs.ts';
import type { Session } from '../../engine/session.ts';
import { sizeOf } from '../../files/listing.ts';
import { UsageError } from '../../model/errors.ts';
import { JURY_LIMITS, MB } from '../../model/limits.ts';
import type { Generator, LimitedTest, Problem } from '../../model/problem.ts';
import type { Program } from '../../model/program.ts';
import { generatorOf } from '../targets/jury-programs.ts';

/** Past either, a larger input would cost more than it tells. */
const COSTLY = { ms: 1500, bytes: 24 * MB };

export interface ScaleOptions {
  /** In place of the problem's own. */
  generator?: string;
  seed?: number;
  /** The size to project to, in place of the problem's largest. */
  maxSize?: number;
  /** For the generator, after the seed and the size. */
  args?: string[];
}

export type SizedInput = { test: LimitedTest; isCostly: boolean } | { failure: string };

export function demandGenerator(problem: Problem, { generator: named, maxSize }: ScaleOptions): Generator {
  const generator = generatorOf(problem, named);
  const { min = 1 } = generator.sizes;
  if (maxSize !== undefined && maxSize < min)
    throw new UsageError(`The size ${maxSize} is under ${min}, the smallest size of ${problem.name}.`);
  return generator;
}

/** A problem's generated inputs by size, each made once. */
export class SizedInputs {
  readonly smallest: number;
  readonly largest: number | undefined;
  /** The time limit at the largest size. */
  readonly timeLimitMs: number;
  readonly #session: Session;
  readonly #generator: Generator;
  readonly #options: ScaleOptions;
  readonly #template: LimitedTest;
  readonly #made = new Map<number, SizedInput>();

  constructor(session: Session, problem: Problem, options: ScaleOptions) {
    this.#session = session;
    this.#generator = demandGenerator(problem, options);
    this.#options = options;
    const { min = 1, max } = this.#generator.sizes;
    this.smallest = Math.max(1, min);
    this.largest = options.maxSize ?? max;
    const { limits, task } =
      problem.tests.findLast((test) => test.generatedBy?.[1] === String(max)) ?? problem.newTest;
    // With no answer to size it by, the default output limit could stop a right solution.
    const roomy = { ...limits, outputMb: limits.outputMb ?? JURY_LIMITS.outputMb };
    this.#template = withLimits({
      name: '',
      set: 'generated',
      input: '',
      answer: null,
      limits: roomy,
      task,
    });
    this.timeLimitMs = this.#template.limits.timeMs;
  }

  /** Throws if the generator does not compile. */
  build(): Promise<Program> {
    return this.#session.buildForJury(this.#generator.source, 'generator');
  }

  async at(size: number): Promise<SizedInput> {
    const made = this.#made.get(size) ?? (await this.#make(size));
    this.#made.set(size, made);
    return made;
  }

  async #make(size: number): Promise<SizedInput> {
    const { seed = 1, args = [] } = this.#options;
    const program = await this.build();
    const input = this.#session.scratch.path('generated');
    const startedAt = performance.now();
    const failure = await generate(this.#session, program, [`${seed}`, `${size}`, ...args], input);
    if (failure !== undefined) return { failure: `the generator failed at size ${size}: ${failure}` };
    const isCostly = performance.now() - startedAt > COSTLY.ms || sizeOf(input) > COSTLY.bytes;
    return { test: { ...this.#template, name: `size ${size}`, input }, isCostly };
  }
}
