import { shownPath } from '../files/places.ts';
import { UnavailableError, UsageError } from '../model/errors.ts';
import type { Limits } from '../model/limits.ts';
import { getOrCreate } from '../model/maps.ts';
import type { Program, ProgramSource } from '../model/program.ts';
import { isResolved, type Source } from '../model/source.ts';
import { type Build, type BuildContext, build, recipeOf } from './builder.ts';
import type { Recipe } from './cached-build.ts';
import { resolveIn } from './interpreters.ts';
import type { Suspect, ToolchainFault } from './toolchain-faults.ts';

const loadFaults = () => import('./toolchain-faults.ts');

/** A session's builds. Each is made once, and a failure is the program's only if its toolchain works. */
export class Builds {
  readonly #context: BuildContext;
  readonly #sources = new Map<string, Promise<Source>>();
  readonly #builds = new Map<string, Promise<Build>>();
  readonly #suspects = new WeakMap<Program, Suspect>();
  readonly #startFaults = new Map<string, Promise<ToolchainFault | undefined>>();

  constructor(context: BuildContext) {
    this.#context = context;
  }

  /** A program's language, files and options. They are settled once, and hold for the whole session. */
  resolve(given: ProgramSource): Promise<Source> {
    return getOrCreate(this.#sources, JSON.stringify(given), async () => {
      const source = await resolveIn(this.#context, given);
      this.#context.onSource?.(source);
      return source;
    });
  }

  /** A missing or broken toolchain throws; a compile error does not. */
  async of(given: ProgramSource | Source): Promise<Build> {
    const source = isResolved(given) ? given : await this.resolve(given);
    return getOrCreate(this.#builds, JSON.stringify(source), () => this.#build(source));
  }

  /** How a source in a known language is built. */
  async recipeOf(given: ProgramSource): Promise<Recipe> {
    const source = await this.resolve(given);
    const recipe = await recipeOf(this.#context, source);
    if (recipe) return recipe;
    throw new UsageError(`${shownPath(source.main)} is an executable. Name its source.`);
  }

  /** After a crash: why no program of this kind can start here, if that is so. It needs a free job slot. */
  async startFault(program: Program, limits: Limits, stderr: string): Promise<string | undefined> {
    const suspect = this.#suspects.get(program);
    if (!suspect) return undefined;
    const key = JSON.stringify([suspect.language.name, suspect.flags, suspect.debug, limits.memoryMb]);
    const fault = await getOrCreate(this.#startFaults, key, async () =>
      (await loadFaults()).startFault(this.#context, suspect, limits),
    );
    return fault?.explains(stderr) ? fault.message : undefined;
  }

  /** A program that does nothing, in the language of `source`. Null where there is none that builds. */
  async emptyLike(source: ProgramSource): Promise<ProgramSource | null> {
    const { program } = await this.of(source);
    const language = this.#context.languages.find(({ name }) => name === program?.language);
    if (!language) return null;
    const empty = { path: await (await loadFaults()).keptEmptyProgram(language), languages: [language.name] };
    return (await this.of(empty)).program && empty;
  }

  async #build(source: Source): Promise<Build> {
    const built = await build(this.#context, source);
    const language = this.#context.languages.find(({ label }) => label === built.report.language);
    if (language?.emptyProgram === undefined) return built;
    const suspect = { language, flags: source.options.flags, debug: source.options.debug ?? false };
    if (built.program) {
      this.#suspects.set(built.program, suspect);
      return built;
    }
    const fault = await (await loadFaults()).buildFault(this.#context, suspect, built.compilerOutput);
    if (fault?.explains(built.compilerOutput)) throw new UnavailableError(fault.message);
    return built;
  }
}
