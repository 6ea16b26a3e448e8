import { realpathSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { isFile } from '../../files/listing.ts';
import {
  type Compilation,
  CompileError,
  compileCommand,
  type Product,
  runCompiler,
  runnerOf,
  steeringVariables,
} from '../compilation.ts';
import { headerCommand, inputsListedIn } from '../compiler-reports/gcc.ts';
import { linkerInputs } from '../compiler-reports/headers.ts';
import { joinInputs, NO_INPUTS } from '../inputs.ts';
import { headerFor } from '../precompiled/header.ts';

const COMPILER = /^([\w.-]+-)?(gcc|g\+\+|cc|c\+\+|clang|clang\+\+)(-[\w.]+)?(\.exe)?$/;
const SOURCE = /^[^-].*\.(c|cc|cpp|cxx|c\+\+)$/i;
/** More flags in a file, or a list of headers that goes elsewhere. */
const HIDES_INPUTS = /^(@|-M|-Wp,|-B|--?specs|-fmodules|-include-pch)/;

/** Whether a row of the user's own has a C or C++ compiler build this source. */
export function compilesWithGcc({ toolchain: { compile = [] }, files }: Compilation): boolean {
  return COMPILER.test(basename(compile[0] ?? '')) && SOURCE.test(files.main);
}

/** A script around the compiler may read anything, and the headers of a further source are not listed. */
function listsItsHeaders(compilation: Compilation): boolean {
  const [tool = '', ...words] = headerCommand(compilation);
  const hides = (word: string) => HIDES_INPUTS.test(word) || SOURCE.test(word);
  // What is built outside `{out}` is not in the cache, and the next build overwrites it.
  const buildsIntoOut = compilation.toolchain.compile?.some((word) => word.includes('{out}')) ?? false;
  return COMPILER.test(basename(tool)) && buildsIntoOut && !words.some(hides);
}

/** With several sources and one output, each source's list of headers replaces the last, so each is asked apart. */
async function listHeadersApart(compilation: Compilation): Promise<void> {
  for (const [index, source] of compilation.files.all.entries()) {
    await runCompiler(compilation, [
      ...headerCommand(compilation),
      '-M',
      '-MF',
      join(compilation.out, `${index}.d`),
      source,
    ]);
  }
}

/** Gold links C++ in a third of the time. */
function mayUseGold({ toolchain: { compile = [] }, flags }: Compilation): boolean {
  const namesLinker = [...compile, ...flags].some((word) => word.startsWith('-fuse-ld='));
  if (process.platform !== 'linux' || namesLinker) return false;
  // A compiler from elsewhere, such as conda's, has libraries that the system's gold cannot link.
  return isFile(join(dirname(realpathSync(compile[0] ?? '')), 'ld.gold'));
}

export async function buildWithGcc(compilation: Compilation): Promise<Product> {
  if (!listsItsHeaders(compilation)) {
    return { output: await runCompiler(compilation, compileCommand(compilation)), inputs: null };
  }
  const run = runnerOf(compilation);
  const headers = await headerFor(compilation, run);
  const listing = ['-MD', '-MF', join(compilation.out, 'main.d')];
  const flags = [...compilation.flags, '-pipe', ...listing, ...(headers ? ['-isystem', headers.folder] : [])];
  const compile = (...more: string[]) =>
    runCompiler(compilation, compileCommand({ ...compilation, flags: [...flags, ...more] }), {
      reads: headers ? [headers.folder] : [],
    });
  const kind = compilation.files.main.endsWith('.c') ? 'c' : 'c++';
  let output: string;
  if (kind === 'c++' && mayUseGold(compilation)) {
    output = await compile('-fuse-ld=gold').catch((error) => {
      if (error instanceof CompileError && /collect2|gold/.test(error.message)) return compile();
      throw error;
    });
  } else output = await compile();
  if (compilation.files.all.length > 1) await listHeadersApart(compilation);

  const own = await inputsListedIn(compilation.out, compilation, kind, run);
  if (!own) return { output, inputs: null };
  const libraryFolders = steeringVariables(compilation.toolchain).LIBRARY_PATH?.split(delimiter) ?? [];
  const linked = linkerInputs(
    [...(compilation.toolchain.compile ?? []).slice(1), ...compilation.flags],
    libraryFolders,
  );
  return { output, inputs: joinInputs(own, headers?.inputs ?? NO_INPUTS, linked) };
}
