import { join } from 'node:path';
import { listFolder, statOf } from '../../files/listing.ts';
import { fullPath } from '../../files/places.ts';
import { isCalledInShort, mayBeProgram } from '../../formats/roles.ts';
import { UsageError } from '../../model/errors.ts';
import type { Generator, Problem } from '../../model/problem.ts';
import type { ProgramSource } from '../../model/program.ts';

// Finds the programs that make a problem's inputs and answers.

/** Without what was compiled from them, which may be out of date. */
export function sourcesIn({ folder }: Problem): string[] {
  return listFolder(folder).files.filter((file) => mayBeProgram(file) && /^[^.]+\.(?!exe$)\w+$/i.test(file));
}

export function namedFile(role: string, path: string): ProgramSource {
  if (!statOf(fullPath(path))) throw new UsageError(`The ${role} is to be ${path}, which does not exist.`);
  return { path: fullPath(path) };
}

export function generatorOf(problem: Problem, named: string | undefined): Generator {
  const own = problem.generator;
  if (named !== undefined) {
    const source = namedFile('generator', named);
    return own?.source.path === source.path ? own : { source, sizes: {} };
  }
  if (own) return own;
  const [only, second] = sourcesIn(problem).filter((file) => isCalledInShort('generator', file));
  if (only && !second) return { source: { path: join(problem.folder, only) }, sizes: {} };
  const cause = second
    ? `Both ${only} and ${second} could be the generator.`
    : `${problem.name} has no generator.`;
  throw new UsageError(cause, { kind: 'name-generator' });
}
