import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, extname, join, relative } from 'node:path';
import { fileFailure } from '../files/failures.ts';
import { isFile, statOf } from '../files/listing.ts';
import { readMemo, writeMemo } from '../files/memos.ts';
import { isInside } from '../files/places.ts';
import { addEntry, digest, findEntry } from '../files/store.ts';
import type { ProgramSource } from '../model/program.ts';
import type { Pool } from '../process/pool.ts';
import { buildBundle } from './families/bundle.ts';
import { buildWithGcc } from './families/gcc.ts';
import { buildJava } from './families/java.ts';
import { buildPlainly } from './families/plain.ts';
import { buildGo, buildRenamed } from './families/renamed.ts';
import type { Job, Product } from './job.ts';
import { layOut, ownFiles } from './lay-out.ts';
import type { Toolchain } from './toolchain.ts';

const FAMILIES = { gcc: buildWithGcc, java: buildJava, go: buildGo, bundle: buildBundle };
/** Raise it when the steps of a build change, so that older entries are passed over. */
const RECIPE = 1;
const MANIFEST = 'manifest.json';
/** File times come from a clock that may lag this far behind. */
const CLOCK_TICK_MS = 10;

export interface Recipe {
  source: ProgramSource;
  toolchain: Toolchain;
  flags: string[];
}

export interface CachedBuild {
  out: string;
  /** The values of `{source}` and `{main}` at run time. */
  source: string;
  main: string;
  /** The user's files that went into it. */
  inputs: string[];
  /** Holds the files that the program finds in its working folder. */
  filesFolder?: string;
}

function contentKey(paths: string[]): string {
  const hashOf = (path: string) => {
    try {
      return isFile(path) ? digest(readFileSync(path)) : null;
    } catch (error) {
      throw fileFailure('read', path, error);
    }
  };
  return digest(JSON.stringify(paths.map((path) => [path, hashOf(path)])));
}

function sourceKey(recipe: Recipe): string {
  const { source, toolchain, flags } = recipe;
  const how = [toolchain.identity, toolchain.compile, toolchain.language.environment, flags];
  const { entry, driver, constants, amongOwnFiles, maxSourceKb } = source;
  const asked = [entry, driver, constants, amongOwnFiles, maxSourceKb];
  return digest(JSON.stringify([RECIPE, how, asked, contentKey(ownFiles(source, toolchain.language))]));
}

function open(out: string, inputs: string[]): CachedBuild {
  const { source, main, isCopy, workingFiles } = JSON.parse(readFileSync(join(out, MANIFEST), 'utf8'));
  const filesFolder = workingFiles && join(out, workingFiles);
  return { out, source: isCopy ? join(out, source) : source, main, inputs, filesFolder };
}

/** What a source includes is known only after a build, so it is remembered under the source's key. */
export function findBuild(recipe: Recipe): CachedBuild | undefined {
  const key = sourceKey(recipe);
  const dependencies = readMemo(key)?.split('\0') ?? [];
  const entry = findEntry(digest(key + contentKey(dependencies)));
  return entry
    ? open(entry, [...ownFiles(recipe.source, recipe.toolchain.language), ...dependencies])
    : undefined;
}

function compile(job: Job): Promise<Product> {
  const { family, endings, compile: command } = job.toolchain.language;
  const build = family ? FAMILIES[family] : buildPlainly;
  // These compilers tell a source by its ending, which --lang may have overruled.
  const goesByEnding = family === 'gcc' || (!family && command?.includes('{sources}'));
  if (!goesByEnding || endings.includes(extname(job.files.main))) return build(job);
  const flags = family === 'gcc' ? [...job.flags, '-iquote', dirname(job.files.main)] : job.flags;
  return buildRenamed({ ...job, flags }, `Main${endings[0]}`, build);
}

/** Builds in the pool's scratch folder, which even a killed judge does not leave behind. */
export async function makeBuild(recipe: Recipe, pool: Pool): Promise<CachedBuild> {
  const startedAt = Date.now();
  const key = sourceKey(recipe);
  const out = pool.scratchPath('build');
  const { files, product } = await pool.use(async (runner) => {
    mkdirSync(out);
    const files = layOut(recipe.source, recipe.toolchain.language, out);
    return { files, product: await compile({ ...recipe, files, out, runner }) };
  });
  const isCopy = isInside(out, files.main);
  const source = isCopy ? relative(out, files.main) : files.main;
  writeFileSync(
    join(out, MANIFEST),
    JSON.stringify({ source, isCopy, main: product.main ?? '', workingFiles: files.workingFiles }),
  );

  const own = ownFiles(recipe.source, recipe.toolchain.language);
  const dependencies = [
    ...new Set([...product.dependencies.filter(isFile), ...(product.probed ?? [])]),
  ].filter((path) => !own.includes(path) && !isInside(out, path));
  const entryKey = digest(key + contentKey(dependencies));
  // After a save in mid-build nobody knows which version was compiled, so the build is used only once.
  const wasSaved = (path: string) => (statOf(path)?.ctimeMs ?? 0) >= startedAt - CLOCK_TICK_MS;
  if (sourceKey(recipe) !== key || dependencies.some(wasSaved)) return open(out, [...own, ...dependencies]);

  const entry = await addEntry(entryKey, (draft) =>
    cpSync(out, draft, { recursive: true, verbatimSymlinks: true }),
  );
  if (dependencies.length > 0) writeMemo(key, dependencies.join('\0'));
  rmSync(out, { recursive: true, force: true });
  return open(entry, [...own, ...dependencies]);
}
