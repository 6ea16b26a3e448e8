import { appendFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { serialize } from 'node:v8';
import { replaceFile } from '../../files/atomic.ts';
import { sizeOf } from '../../files/listing.ts';
import { ignoring, JudgeError } from '../../model/errors.ts';
import type { Compilation, Compiler, RunCompiler } from '../compilation.ts';
import { queuedPath } from './queue.ts';

/** Precompiling takes one core as long as this many builds. A command that has had so many on each, as `grade` does, gains by it. */
const BUILDS_PER_CORE = 4;

/** What makes a compiler's builds faster, and takes longer to make than one of them. main.ts lists each kind. */
export interface Precompiled<Made> {
  name: string;
  keyOf(compiler: Compiler): string;
  suits(compiler: Compiler): boolean;
  find(compiler: Compiler): Made | undefined;
  make(compiler: Compiler, run: RunCompiler): Promise<Made | undefined>;
}

/** Has it made once the command has ended. */
export function queue(
  kind: Precompiled<unknown>,
  { toolchain: { view, ...toolchain }, flags }: Compiler,
): void {
  const compiler = { toolchain, flags };
  // The background process is not confined, so it takes no flags from a program that is.
  if ((view && flags.length > 0) || !kind.suits(compiler) || kind.find(compiler)) return;
  try {
    replaceFile(queuedPath(kind.keyOf(compiler)), serialize({ name: kind.name, compiler }));
  } catch (error) {
    ignoring(JudgeError)(error);
  }
}

/** They are counted in the session's scratch folder, where `out` lies. */
function countBuild(key: string, { out }: Compilation): number {
  const tally = join(dirname(out), key);
  appendFileSync(tally, '.');
  return sizeOf(tally);
}

/** Undefined where the build would have to wait for it, unless many builds follow. */
export async function findOrQueue<Made>(kind: Precompiled<Made>, compilation: Compilation, run: RunCompiler) {
  if (!kind.suits(compilation)) return undefined;
  const found = kind.find(compilation);
  if (found) return found;
  const builds = countBuild(kind.keyOf(compilation), compilation);
  if (builds === BUILDS_PER_CORE * availableParallelism()) return kind.make(compilation, run);
  queue(kind, compilation);
  return undefined;
}
