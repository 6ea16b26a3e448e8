import { cpSync, rmSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { writeBelow } from '../../files/atomic.ts';
import { shownPath } from '../../files/places.ts';
import { addEntry, digest, findEntry } from '../../files/store.ts';
import { readText } from '../../files/text.ts';
import { companionsOf } from '../../katas/companions.ts';
import {
  COPIES,
  type Copy,
  type Joined,
  type KataCopies,
  type Project,
  type Tools,
} from '../../katas/frameworks/framework.ts';
import { KataFile } from '../../katas/sources.ts';
import { ignoring, UnavailableError } from '../../model/errors.ts';
import { findOnPath } from '../../process/tools.ts';
import { findDependencies } from '../../sources/dependencies.ts';
import { withVariables } from '../as-written/retry.ts';
import type { Recipe } from '../cached-build.ts';
import { CompileError, compileCommand, runCompiler } from '../compilation.ts';
import { type BuiltKata, brokenTests, type KataBuild, mayRead } from './files.ts';

// Builds a kata as its framework's row says.

/** A C compiler names the file of ours that includes the user's. */
const JOINING_FILE =
  /^In file included from .*\bkata-main\.c(pp)?:\d+:\n|,\n +from .*\bkata-main\.c(pp)?:\d+(?=:$)/gm;

export function toolsOf({ source, toolchain }: Pick<Recipe, 'source' | 'toolchain'>, tests: string): Tools {
  return {
    tests,
    compiler: toolchain.compile?.[0] ?? '',
    compile: () => toolchain.compile ?? [],
    run: toolchain.run,
    classPath: source.options.classPath ?? [],
    variables: toolchain.language.environment ?? {},
    find: (tool) => findOnPath(tool)[0],
  };
}

function copiesOf(build: KataBuild): KataCopies {
  const { kata, out } = build;
  const { solution, tests, preloaded, replaces, family } = kata;
  const withDependencies = (main: string) =>
    findDependencies({ main, options: {} }, build.toolchain.language)
      .files.map(({ path }) => path)
      .filter((path) => path === main || mayRead(build, path));
  // A solution from elsewhere takes the place of the one that it replaces, and brings its own files along.
  const home = replaces ?? solution;
  const moved = (path: string) =>
    path === solution ? home : join(dirname(home), relative(dirname(solution), path));
  const others = [...kata.paths, ...companionsOf(kata, family)].filter((path) => path !== solution);
  const places = new Map([
    ...others.flatMap(withDependencies).map((path) => [path, path] as const),
    ...withDependencies(solution).map((path) => [moved(path), path] as const),
  ]);
  const all = [...places].map(
    ([place, path]): Copy => ({
      path,
      copy: join(out, COPIES, place.replace(/^(\w):/, '$1')),
      code: kata.edited(path, readText(path)),
    }),
  );
  const copyOf = (path: string) => all.findLast((file) => file.path === path) as Copy;
  return {
    solution: copyOf(solution),
    tests: copyOf(tests),
    preloaded: preloaded === undefined ? undefined : copyOf(preloaded),
    all,
    importsSolution: new KataFile(tests, family).imports.some(({ path }) => path === home),
    out,
  };
}

async function runCommands(
  build: KataBuild,
  { files, library, commands, excuse, variables = {} }: Joined,
): Promise<void> {
  const run = (command: string[]) =>
    runCompiler(withVariables(build, variables), command, { folder: build.out, reads: build.kata.reads });
  for (const [path, text] of Object.entries(files)) writeBelow(dirname(path), basename(path), text);
  if (library) {
    const key = digest(JSON.stringify([build.toolchain.identity, library.key]));
    const cached = findEntry(key);
    if (cached) cpSync(cached, library.product, { recursive: true });
    else {
      await run(library.command);
      await addEntry(key, (entry) => cpSync(library.product, entry, { recursive: true }));
    }
  }
  try {
    for (const command of commands) await run(command);
  } catch (error) {
    if (!excuse || !(error instanceof CompileError)) throw error;
    const isExcused = (await run(excuse.command).catch(ignoring(CompileError))) !== undefined;
    throw isExcused ? new UnavailableError(`${excuse.reason}\n${error.message}`) : error;
  }
  if (library) rmSync(library.product, { recursive: true });
}

/** Any error in the tests but one of syntax may be a name that the solution lacks, and so is the solution's. */
function faultIn(
  output: string,
  { solution, tests, preloaded, all, out }: KataCopies,
  project: Project,
): Error {
  const text = all.reduce(
    // kotlinc names a file from the folder that it runs in.
    (told, { copy, path }) => told.replaceAll(copy, () => path).replaceAll(relative(out, copy), () => path),
    output.replace(JOINING_FILE, ''),
  );
  const shown = all.reduce((told, { path }) => told.replaceAll(path, () => shownPath(path)), text);
  for (const [pattern, sentence] of project.absent ?? []) {
    const found = pattern.exec(output);
    if (found) return new UnavailableError(sentence(found.slice(1).find(Boolean) ?? '', shown));
  }
  const [first] = all
    .filter(({ path }) => text.includes(path))
    .sort((left, right) => text.indexOf(left.path) - text.indexOf(right.path));
  if (first && first !== solution && [tests, preloaded].includes(first) && project.syntaxError.test(text))
    return brokenTests(first.path, text);
  return new CompileError(shown);
}

export async function buildProject(build: KataBuild, project: Project): Promise<BuiltKata> {
  const kata = copiesOf(build);
  const compile = (all: string[]) => compileCommand({ ...build, files: { main: '', all } });
  const joined = project.join(kata, { ...toolsOf(build, build.kata.tests), compile });
  try {
    await runCommands(build, joined);
  } catch (error) {
    throw error instanceof CompileError ? faultIn(error.message, kata, project) : error;
  }
  return { main: joined.main, read: kata.all.map(({ path }) => path) };
}
