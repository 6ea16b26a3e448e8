import { mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addEntry } from '../../files/store.ts';
import { readText } from '../../files/text.ts';
import { ignoring } from '../../model/errors.ts';
import { type Compilation, CompileError, type Compiler, type RunCompiler } from '../compilation.ts';
import { compilerKey, headerCommand, inputsListedIn } from '../compiler-reports/gcc.ts';
import { findUnchanged, heldStillSince, type Inputs, keyWith, NO_INPUTS, rememberInputs } from '../inputs.ts';
import { findOrQueue, type Precompiled } from './precompiled.ts';

// `bits/stdc++.h`, compiled once for each compiler and its flags. That saves most of a build, and costs about four.

const INCLUDES_EVERYTHING = /^[ \t]*#\s*include\s*[<"]bits\/stdc\+\+\.h[>"]/m;

interface Header {
  /** GCC finds it here. */
  folder: string;
  inputs: Inputs;
}

const keyOf = (compiler: Compiler) => `header-${compilerKey(compiler)}`;

function isGcc({ toolchain: { compile = [] } }: Compiler): boolean {
  return process.platform !== 'darwin' && !/clang/.test(realpathSync(compile[0] ?? ''));
}

/** Undefined if it cannot be made. The build proper will then say what is wrong with the flags. */
async function precompileHeader(compiler: Compiler, run: RunCompiler): Promise<Header | undefined> {
  const [key, startedAt] = [keyOf(compiler), Date.now()];
  let inputs = NO_INPUTS;
  const compile = async (folder: string) => {
    const [header, list] = [join(folder, 'bits', 'stdc++.h'), join(folder, 'header.d')];
    mkdirSync(join(folder, 'bits'));
    writeFileSync(header, '#include <bits/stdc++.h>\n');
    const words = ['-pipe', '-MD', '-MF', list, '-x', 'c++-header', header, '-o', `${header}.gch`];
    await run([...headerCommand(compiler), ...words], folder);
    const listed = await inputsListedIn(folder, compiler, 'c++', run);
    if (!listed || !heldStillSince(startedAt, listed)) throw new CompileError();
    inputs = listed;
    rememberInputs(key, inputs);
    rmSync(list);
    // For a second include, and for a source whose pragmas rule the compiled header out.
    writeFileSync(header, '#include_next <bits/stdc++.h>\n');
  };
  const folder = await addEntry(() => keyWith(key, inputs), compile).catch(ignoring(CompileError));
  return folder === undefined ? undefined : { folder, inputs };
}

export const STANDARD_HEADER: Precompiled<Header> = {
  name: 'header',
  keyOf,
  suits: isGcc,
  find: (compiler) => findUnchanged(keyOf(compiler)),
  make: precompileHeader,
};

/** The header, if this build can use one and need not wait for it. */
export async function headerFor(compilation: Compilation, run: RunCompiler): Promise<Header | undefined> {
  if (!INCLUDES_EVERYTHING.test(readText(compilation.files.main))) return undefined;
  const flags = compilation.headerFlags ?? compilation.flags;
  return findOrQueue(STANDARD_HEADER, { ...compilation, flags }, run);
}
