import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addEntry, digest, findEntry } from '../../files/store.ts';
import { readText } from '../../files/text.ts';
import { CompileError, type Job, type Product, runCompiler } from '../job.ts';
import { buildPlainly } from './plain.ts';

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

export async function buildWithGcc(job: Job): Promise<Product> {
  const headers = await precompiledHeaders(job);
  const flags = [...job.flags, '-MMD', ...(headers ? ['-isystem', headers] : [])];
  return buildPlainly({ ...job, flags }, headers ? [headers] : []);
}
