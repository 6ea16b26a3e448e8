import { readMemo, writeMemo } from '../../files/memos.ts';
import { isInside } from '../../files/places.ts';
import { digest, entriesFolder } from '../../files/store.ts';
import { ignoring } from '../../model/errors.ts';
import { CompileError, type Compiler, type RunCompiler, steeringVariables } from '../compilation.ts';
import type { Inputs } from '../inputs.ts';
import { listedDependencies } from './dependency-files.ts';
import { headerInputs, searchFoldersIn } from './headers.ts';

// Asks a C or C++ compiler where it looks for headers.

/** The compile command without its inputs, its output and what only the linker reads. */
export function headerCommand({ toolchain, flags }: Compiler): string[] {
  const words = [...(toolchain.compile ?? []), ...flags];
  return words.filter((word) => !/\{\w+\}|^-o$|^-l|^-Wl,|^-static/.test(word));
}

export function compilerKey(compiler: Compiler): string {
  const { toolchain } = compiler;
  return digest(JSON.stringify([toolchain.identity, headerCommand(compiler), steeringVariables(toolchain)]));
}

/** The compiler is asked, so that every flag and variable that adds a folder counts. */
async function searchFolders(compiler: Compiler, kind: string, run: RunCompiler): Promise<string[] | null> {
  const question = `where ${compilerKey(compiler)} looks for ${kind} headers`;
  let verbose = readMemo(question);
  if (verbose === undefined) {
    const command = [...headerCommand(compiler), '-w', '-v', '-E', '-x', kind, '-'];
    verbose = await run(command).catch(ignoring(CompileError));
    if (verbose === undefined) return null;
    writeMemo(question, verbose);
  }
  return searchFoldersIn(verbose);
}

/** What a build read and sought, by the dependency files that it left in `folder`. */
export async function inputsListedIn(
  folder: string,
  compiler: Compiler,
  kind: 'c' | 'c++',
  run: RunCompiler,
): Promise<Inputs | null> {
  const listed = listedDependencies(folder);
  const folders = listed.length > 0 ? await searchFolders(compiler, kind, run) : null;
  // The stand-in for `bits/stdc++.h` is the cache's own file.
  const given = listed.filter((path) => !isInside(entriesFolder(), path));
  return folders && headerInputs(given, folders);
}
