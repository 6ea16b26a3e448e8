import { execFile } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { addEntry, digest, findEntry } from '../files/store.ts';
import { findOnPath } from './tools.ts';

/** One of the judge's own programs, which ship as C. */
export interface OwnProgram {
  name: string;
  folder: string;
  /** By their paths from `folder`. */
  files: string[];
  libraries?: string[];
}

export type OwnBuild = { executable: string } | { executable: null; reason: string };

class NotCompiled extends Error {}

/** Makes one unit of the sources, as reading the system's headers once for each takes several times as long. */
export function unitArguments(files: string[]): string[] {
  const [first = '', ...others] = files.filter((file) => file.endsWith('.c'));
  // They only make system calls, and optimising them would double the wait of a first run.
  return ['-O0', '-pipe', '-Wall', '-Wextra', ...others.flatMap((file) => ['-include', file]), first];
}

/** A first run waits for this, so it is done in two halves at once, and without loading execa. */
async function compile([compiler = '', ...flags]: string[], program: OwnProgram, executable: string) {
  const { folder, files, libraries = [] } = program;
  const options = { cwd: folder, env: { ...process.env, TMPDIR: dirname(executable) }, windowsHide: true };
  const run = (words: string[]) =>
    new Promise<string | null>((resolve) =>
      execFile(compiler, [...words, ...flags], options, (error, _stdout, stderr) =>
        resolve(
          error && (/.*(\berror\b|undefined reference).*/.exec(stderr)?.[0] ?? (stderr || error.message)),
        ),
      ),
    );
  const sources = files.filter((file) => file.endsWith('.c'));
  const halves = [0, 1].map((half) => ({
    unit: unitArguments(sources.filter((_, at) => at % 2 === half)),
    object: `${executable}.${half}.o`,
  }));
  const objects = halves.map(({ object }) => object);
  const failures = await Promise.all(halves.map(({ unit, object }) => run([...unit, '-c', '-o', object])));
  const failure = failures.find(Boolean) ?? (await run([...objects, '-o', executable, ...libraries]));
  if (failure) throw new NotCompiled(failure);
  for (const object of objects) rmSync(object);
}

/** Compiles it into the cache on first use. JUDGE_SUPERVISOR_FLAGS adds compiler flags. */
export async function buildOwnProgram(program: OwnProgram, onBuild?: () => void): Promise<OwnBuild> {
  const { name, folder, files } = program;
  const fileName = process.platform === 'win32' ? `${name}.exe` : name;
  const flags = process.env.JUDGE_SUPERVISOR_FLAGS?.match(/\S+/g) ?? [];
  // Not `join`: on this many paths V8 stops to optimise it.
  const sources = files.map((file) => readFileSync(`${folder}/${file}`, 'utf8'));
  const key = `${name}-${digest([process.arch, ...flags, ...sources].join('\0'))}`;
  const cached = findEntry(key);
  if (cached) return { executable: join(cached, fileName) };

  const [compiler] = ['cc', 'gcc', 'clang'].flatMap(findOnPath);
  if (!compiler) return { executable: null, reason: `No C compiler was found to build the ${name}` };
  onBuild?.();
  try {
    const entry = await addEntry(key, (draft) =>
      compile([compiler, ...flags], program, join(draft, fileName)),
    );
    return { executable: join(entry, fileName) };
  } catch (error) {
    if (!(error instanceof NotCompiled)) throw error;
    return { executable: null, reason: `${compiler} could not build the ${name} (${error.message})` };
  }
}
