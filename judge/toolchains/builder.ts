import { join } from 'node:path';
import { trimCacheIfDue } from '../files/cache-size.ts';
import { isInside, shownPath } from '../files/places.ts';
import { rowFor, withoutJudgeMacro } from '../languages/purposes.ts';
import { python2Layer } from '../languages/python2-layer.ts';
import { languageNamed, tableFor, withoutLibraries } from '../languages/table.ts';
import type { Assumption } from '../model/assumption.ts';
import type { Config } from '../model/config.ts';
import { UsageError } from '../model/errors.ts';
import type { Listener, SessionEvent } from '../model/events.ts';
import type { Language, Program } from '../model/program.ts';
import type { BuildReport } from '../model/result.ts';
import type { Source, SourceOptions } from '../model/source.ts';
import type { Pool } from '../process/pool.ts';
import { shellCommand } from '../process/shell.ts';
import { familyOf } from '../sources/finders/finders.ts';
import { rowsOf } from '../sources/language.ts';
import { foldersAround } from '../sources/search-path.ts';
import { recipeAsWritten } from './as-written/recipe.ts';
import { type CachedBuild, findBuild, makeBuild, type Recipe } from './cached-build.ts';
import { CompileError } from './compilation.ts';
import { heldToOneVersion } from './snapshot.ts';
import { firstToolchain } from './toolchain.ts';

export interface BuildContext {
  languages: Language[];
  config: Config;
  pool: Pool;
  warmCompilers?: Recipe['warmCompilers'];
  /** Hears of each program once it is resolved, and before it is built. */
  onSource?: ((source: Source) => void) | undefined;
  emit: Listener<SessionEvent>;
}

export type Build = { report: BuildReport } & (
  | { program: Program }
  | { program: null; compilerOutput: string }
);

const UNBUILT = { language: null, wallMs: null };

/** A shell command runs in the user's own folder, so that its relative paths work. */
function commandProgram(line: string, folder: string, pool: Pool): Program {
  if (pool.isConfined) {
    throw new UsageError(
      'A shell command runs in your own folder, which the sandbox hides. Name a source file or an executable instead.',
    );
  }
  return { command: shellCommand(line), folder, language: null, sources: [], reads: [] };
}

function executable(source: Source, pool: Pool): Program {
  const { main } = source;
  const files = {
    values: { source: main },
    sourcePath: main,
    sources: source.files.map(({ path }) => path),
    reads: [main],
  };
  return heldToOneVersion({ command: ['{source}'], language: null, ...files }, source, pool);
}

function toProgram(
  recipe: Recipe,
  { out, source, main, builtAs, inputs, mayReadMore, filesFolder }: CachedBuild,
  pool: Pool,
): Program {
  const { language, run: words } = recipe.toolchain;
  const isBundle = language.family === 'bundle' && recipe.source.options.driver?.kind !== 'suite';
  const program: Program = {
    command: words,
    values: { out, source, main },
    environment: language.environment,
    language: language.name,
    filesFolder,
    imitates: language.imitates,
    sourcePath: recipe.source.main,
    builtAs,
    sources: inputs,
    mayReadMore,
    reads: [out, ...(recipe.reads ?? []), ...(recipe.toolchain.view?.running ?? [])],
    outOfMemory: language.outOfMemory?.source,
    sourceMap: isBundle ? join(out, `${main}.map`) : undefined,
  };
  const runsInPlace = words.some((word) => word.includes('{source}')) && !isInside(out, source);
  return runsInPlace ? heldToOneVersion(program, recipe.source, pool) : program;
}

function refuseDriver({ main, options: { driver } }: Source, language: Language | undefined): void {
  if (!driver || (driver.kind === 'checker' ? language?.family === 'bundle' : language)) return;
  const role = driver.kind === 'checker' ? 'a checker module in TypeScript or JavaScript' : 'a source file';
  throw new UsageError(`${shownPath(main)} has to be ${role}.`);
}

function preprocessorFlags({ includePath = [], defines = [] }: SourceOptions, language: Language): string[] {
  if (familyOf(language) !== 'gcc') return [];
  return [...includePath.map((folder) => `-I${folder}`), ...defines.map((macro) => `-D${macro}`)];
}

function imitationsOf(language: Language, { driver }: SourceOptions, table: Language[]): Language[] {
  return language.name === 'python2' && driver?.kind !== 'function'
    ? [python2Layer(language, languageNamed(table, 'python'))]
    : [];
}

/** How a source is built with the first of its toolchains that is installed. Undefined for an executable. */
export async function recipeOf(context: BuildContext, source: Source): Promise<Recipe | undefined> {
  const { options } = source;
  const table = tableFor(source.main, context);
  const [best, ...others] = rowsOf(table, source)
    .map((row) => (options.isolated ? withoutLibraries(row) : row))
    .map((row) => rowFor(options.purpose, options.debug ? withoutJudgeMacro(row) : row));
  refuseDriver(source, best);
  if (!best) return undefined;
  const toolchain = await firstToolchain([
    best,
    ...others,
    ...imitationsOf(others.at(-1) ?? best, options, table),
  ]);
  const { language } = toolchain;
  const flags = [
    ...(options.flags ?? []),
    ...(options.flagsByLanguage?.[language.name] ?? []),
    ...preprocessorFlags(options, language),
    ...((options.debug && language.debugFlags) || []),
    ...((options.purpose && language.purposes?.[options.purpose]?.flags) ?? []),
  ];
  return recipeAsWritten({ source, toolchain, flags, around: foldersAround(source) });
}

/** A cached build keeps full paths, since the next run may start elsewhere. */
function withShownPaths(made: Assumption): Assumption {
  if (made.kind === 'neighbours') return { ...made, folders: made.folders.map(shownPath) };
  return made.kind === 'project' ? { ...made, file: shownPath(made.file) } : made;
}

/** Builds a program or finds it in the cache. A missing toolchain throws; a compile error does not. */
export async function build(context: BuildContext, source: Source): Promise<Build> {
  const { command, driver } = source.options;
  if (command !== undefined)
    return { program: commandProgram(command, source.main, context.pool), report: UNBUILT };
  if (source.options.isOutputs) {
    const { outputsProgram } = await import('./outputs.ts');
    return { program: await outputsProgram(source, context.pool.scratchPath('outputs')), report: UNBUILT };
  }
  let recipe = await recipeOf(context, source);
  if (!recipe) return { program: executable(source, context.pool), report: UNBUILT };

  const report = { language: recipe.toolchain.language.label, wallMs: null };
  // `performance` would take a millisecond to load.
  const startedAt = process.uptime();
  const timed = () => ({ ...report, wallMs: (process.uptime() - startedAt) * 1000 });
  const withShownName = (text: string) => text.replaceAll(source.main, () => shownPath(source.main));
  const built = (recipe: Recipe, made: CachedBuild, timing: BuildReport): Build => ({
    program: toProgram(recipe, made, context.pool),
    report: {
      ...timing,
      assumptions: made.assumptions.map(withShownPaths),
      warnings: made.warnings?.map(withShownName),
    },
  });
  try {
    if (context.pool.isConfined) recipe = (await import('./confined/recipe.ts')).confineRecipe(recipe);
    else recipe.warmCompilers = context.warmCompilers;
    if (driver?.kind === 'suite') recipe = (await import('./katas/recipe.ts')).kataRecipe(recipe, driver);
    if (driver?.kind === 'function')
      recipe = (await import('./functions/recipe.ts')).functionRecipe(recipe, driver);
    const cached = findBuild(recipe);
    if (cached) return built(recipe, cached, report);

    context.emit({ type: 'progress', text: `building ${shownPath(source.main)}` });
    const made = await makeBuild(recipe, context.pool);
    trimCacheIfDue(context.config.cacheLimitMb);
    return built(recipe, made, timed());
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    return { program: null, compilerOutput: withShownName(error.message), report: timed() };
  }
}
