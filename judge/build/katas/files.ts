import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Compilation, CompileError } from '../../build/compilation.ts';
import { shownPath } from '../../files/places.ts';
import { readText } from '../../files/text.ts';
import { UnavailableError } from '../../model/errors.ts';
import type { SuiteDriver } from '../../model/program.ts';
import type { Inputs } from '../inputs.ts';

// What the builds of a kata share, in any language.

export type KataBuild = Compilation & {
  kata: SuiteDriver & {
    solution: string;
    /** The file that the tests import, where the solution stands in for it. */
    replaces: string | undefined;
  };
};

export const PLAN = 'plan';
/** The folder below `out` whose files the tests find in their working folder. */
export const WORKING_FILES = 'working';

const SOLUTION_TEXT = /\/(?:workspace(?:\/default)?|home\/codewarrior)\/(solution\.txt)/g;

export function writeBelow(out: string, name: string, content: string | Buffer): string {
  const path = join(out, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** Some tests read the solution's text from a path on the site. They find it in their working folder. */
export function withSolutionText({ out, kata }: KataBuild, code: string): string {
  writeBelow(out, join(WORKING_FILES, 'solution.txt'), readText(kata.solution));
  return code.replace(SOLUTION_TEXT, '$1');
}

export function filesInRoles({ kata }: KataBuild): string[] {
  return [...new Set([kata.solution, kata.preloaded ?? [], kata.tests].flat())];
}

/** The judge reads a kata's files itself, and in the sandbox must read no more than a compiler could. */
export function mayRead({ toolchain: { view } }: KataBuild, path: string): boolean {
  return view?.compiling.includes(path) ?? true;
}

/** A file that appears beside one of them may be what an import means. */
export function inputsOf(read: string[]): Inputs {
  return { read, sought: [...new Set(read.map((path) => dirname(path)))] };
}

export function brokenTests(path: string, compilerOutput: string): UnavailableError {
  const output = compilerOutput.replaceAll(path, () => shownPath(path));
  return new UnavailableError(
    `${shownPath(path)} does not compile, so the solution was not judged:\n${output}`,
  );
}

/** Only the solution's own errors are compile errors. */
export async function blaming<Result>(
  build: KataBuild,
  path: string,
  step: Promise<Result>,
): Promise<Result> {
  try {
    return await step;
  } catch (error) {
    const isTheTests =
      path !== build.kata.solution && [build.kata.tests, build.kata.preloaded].includes(path);
    throw error instanceof CompileError && isTheTests ? brokenTests(path, error.message) : error;
  }
}
