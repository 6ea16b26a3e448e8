import { mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isFile } from '../../files/listing.ts';
import { addEntry, digest, findEntry } from '../../files/store.ts';
import { readText } from '../../files/text.ts';
import { findOnPath } from '../../process/tools.ts';
import { CompileError, compileCommand, type Job, type Product, runCompiler } from '../job.ts';
import { listedDependencies } from './plain.ts';

const INCLUDES_EVERYTHING = /^\s*#\s*include\s*[<"]bits\/stdc\+\+\.h[>"]/m;

/** The compile command without its inputs, its output and what only the linker reads. */
function headerCommand({ toolchain, flags }: Job): string[] {
  const words = [...(toolchain.compile ?? []), ...flags];
  return words.filter((word) => !/\{\w+\}|^-o$|^-l|^-Wl,|^-static/.test(word));
}

/** A folder in which GCC finds `bits/stdc++.h` already compiled, which saves most of a build. */
async function precompiledHeaders(job: Job): Promise<string | undefined> {
  const command = headerCommand(job);
  const isGcc = !/clang/.test(realpathSync(command[0] ?? '')) && process.platform !== 'darwin';
  if (!isGcc || !INCLUDES_EVERYTHING.test(readText(job.files.main))) return undefined;
  const key = `header-${digest(JSON.stringify([job.toolchain.identity, command]))}`;
  const compile = async (folder: string) => {
    const header = join(folder, 'bits', 'stdc++.h');
    mkdirSync(join(folder, 'bits'));
    writeFileSync(header, '#include <bits/stdc++.h>\n');
    await runCompiler(job, [...command, '-x', 'c++-header', header, '-o', `${header}.gch`], {
      writes: [folder],
    });
    // For a second include, and for a source whose pragmas rule the compiled header out.
    writeFileSync(header, '#include_next <bits/stdc++.h>\n');
  };
  try {
    return findEntry(key) ?? (await addEntry(key, compile));
  } catch (error) {
    // The build proper will say what is wrong with the flags.
    if (error instanceof CompileError) return undefined;
    throw error;
  }
}

/** With several sources and one output, each source's list of headers replaces the last, so each is asked apart. */
async function listHeadersApart(job: Job): Promise<void> {
  for (const [index, source] of job.files.all.entries()) {
    await runCompiler(job, [...headerCommand(job), '-MM', '-MF', join(job.out, `${index}.d`), source]);
  }
}

/** A header that `__has_include` does not find decides the build as much as one that it does. */
function probedHeaders(files: string[]): string[] {
  return files.filter(isFile).flatMap((file) => {
    const probes = readFileSync(file, 'latin1').matchAll(/__has_include\s*\(\s*"([^"\n]+)"/g);
    return [...probes].map(([, name = '']) => resolve(dirname(file), name));
  });
}

export async function buildWithGcc(job: Job): Promise<Product> {
  const headers = await precompiledHeaders(job);
  const flags = [...job.flags, '-pipe', '-MMD', ...(headers ? ['-isystem', headers] : [])];
  const compile = (...more: string[]) =>
    runCompiler(job, compileCommand({ ...job, flags: [...flags, ...more] }), {
      reads: headers ? [headers] : [],
    });
  // Once the headers are precompiled, linking shows, and gold does it in half the time.
  if (headers && [...findOnPath('ld.gold')].length > 0) {
    await compile('-fuse-ld=gold').catch((error) => {
      if (error instanceof CompileError && /collect2|gold/.test(error.message)) return compile();
      throw error;
    });
  } else await compile();
  if (job.files.all.length > 1) await listHeadersApart(job);
  const dependencies = listedDependencies(job.out);
  return { dependencies, probed: probedHeaders([...new Set([...job.files.all, ...dependencies])]) };
}
