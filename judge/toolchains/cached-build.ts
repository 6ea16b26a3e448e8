import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, extname, join, relative } from 'node:path';
import { stampOf, statOf } from '../files/listing.ts';
import { isInside } from '../files/places.ts';
import { moveOrCopy } from '../files/rename.ts';
import { addEntry, digest } from '../files/store.ts';
import type { Assumption } from '../model/assumption.ts';
import type { Source } from '../model/source.ts';
import { inForeground } from '../process/background.ts';
import type { Pool } from '../process/pool.ts';
import type { Compiled } from './as-written/compile.ts';
import { type Compilation, steeringVariables } from './compilation.ts';
import {
  findUnchanged,
  heldStillSince,
  type Inputs,
  joinInputs,
  keyWith,
  NO_INPUTS,
  rememberInputs,
} from './inputs.ts';
import { layOut } from './lay-out.ts';
import type { Toolchain } from './toolchain.ts';

/** Raise it when the steps of a build change, so that older entries are passed over. */
const RECIPE = 5;
const MANIFEST = 'manifest.json';

export interface Recipe {
  source: Source;
  toolchain: Toolchain;
  flags: string[];
  around: Compilation['around'];
  assumptions?: Assumption[];
  warmCompilers?: Compilation['warmCompilers'];
  /** In place of the language's own steps, with the files of ours that the product needs to run. */
  compile?(compilation: Compilation): Promise<Compiled>;
  reads?: string[];
}

export interface CachedBuild {
  out: string;
  /** The values of `{source}` and `{main}` at run time. */
  source: string;
  main: string;
  builtAs?: string;
  /** The user's files that went into it, and those beside them that would if they appeared. */
  inputs: string[];
  /** The compiler may have read other files too, so the build is not kept. */
  mayReadMore?: boolean;
  /** Holds the files that the program finds in its working folder. */
  filesFolder?: string;
  assumptions: Assumption[];
  warnings?: string[];
}

const pathsOf = ({ files }: Source) => files.map(({ path }) => path);

/** The files are read anew, since one may have been saved after the source was resolved. */
function sourceKey({ source, toolchain, flags, around }: Recipe): string {
  const { identity, compile, language, view } = toolchain;
  const how = [identity, compile, language.name, language.extensions, steeringVariables(toolchain), flags];
  const own = { read: pathsOf(source), sought: [] };
  return digest(keyWith(JSON.stringify([RECIPE, how, source, around, view?.compiling]), own));
}

function open(out: string, recipe: Recipe, { read, sought }: Inputs): CachedBuild {
  const { source, main, builtAs, isCopy, workingFiles, assumptions, warnings } = JSON.parse(
    readFileSync(join(out, MANIFEST), 'utf8'),
  );
  const filesFolder = workingFiles && join(out, workingFiles);
  const files = [...pathsOf(recipe.source), ...read];
  const folders = new Set(files.map((file) => dirname(file)));
  const awaited = sought.filter((path) => extname(path) && folders.has(dirname(path)) && !statOf(path));
  return {
    out,
    source: isCopy ? join(out, source) : source,
    main,
    builtAs,
    inputs: [...files, ...awaited],
    filesFolder,
    assumptions: [...(recipe.assumptions ?? []), ...assumptions],
    warnings,
  };
}

export function findBuild(recipe: Recipe): CachedBuild | undefined {
  const found = findUnchanged(sourceKey(recipe));
  return found && open(found.folder, recipe, found.inputs);
}

/** Builds in the pool's scratch folder, which even a killed judge does not leave behind. */
export async function makeBuild(recipe: Recipe, pool: Pool): Promise<CachedBuild> {
  const startedAt = Date.now();
  const own = pathsOf(recipe.source);
  const stamps = own.map(stampOf);
  const key = sourceKey(recipe);
  const out = pool.scratchPath('build');
  const { files, product } = await pool.use(async (executor) => {
    const { compileAsWritten } = await import('./as-written/compile.ts');
    mkdirSync(out);
    const files = layOut(recipe.source, recipe.toolchain.language, out);
    const compilation = { ...recipe, files, out, executor };
    const compile = () => recipe.compile?.(compilation) ?? compileAsWritten(compilation);
    return { files, product: await inForeground('build', compile) };
  });
  const isCopy = isInside(out, product.source);
  const source = isCopy ? relative(out, product.source) : product.source;
  const { main = '', builtAs, workingFiles = files.workingFiles, assumptions, warnings } = product;
  writeFileSync(
    join(out, MANIFEST),
    JSON.stringify({ source, isCopy, main, builtAs, workingFiles, assumptions, warnings }),
  );

  const { read, sought } = joinInputs(product.inputs ?? NO_INPUTS);
  const isOutside = (path: string) => !own.includes(path) && !isInside(out, path);
  const inputs = { read: read.filter(isOutside), sought: sought.filter(isOutside) };
  const entryKey = keyWith(key, inputs);
  const isAsBefore = own.every((path, at) => stampOf(path) === stamps[at]) && sourceKey(recipe) === key;
  if (!product.inputs || !isAsBefore || !heldStillSince(startedAt, inputs))
    return { ...open(out, recipe, inputs), mayReadMore: true };

  const entry = await addEntry(entryKey, (draft) => moveOrCopy(out, draft));
  rememberInputs(key, inputs);
  rmSync(out, { recursive: true, force: true });
  return open(entry, recipe, inputs);
}
