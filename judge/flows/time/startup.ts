import { writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { Session } from '../../engine/session.ts';
import { addEntry, digest, findEntry } from '../../files/store.ts';
import { plainComparison } from '../../model/judging.ts';
import type { Limits } from '../../model/limits.ts';
import type { LimitedTest } from '../../model/problem.ts';
import type { ProgramSource } from '../../model/program.ts';
import { plainTask } from '../../model/task.ts';

// A runtime's start-up is the time of a program that does nothing, built and run as the solution is.

/** The file's ending and its text. In any other language an empty file is tried. */
const EMPTY_PROGRAMS = new Map<string, [string, string]>([
  ['typescript', ['.ts', '']],
  ['javascript', ['.js', '']],
  ['c', ['.c', 'int main(void) { return 0; }']],
  ['cpp', ['.cpp', 'int main() {}']],
  ['java', ['.java', 'public class Main { public static void main(String[] args) {} }']],
  ['kotlin', ['.kt', 'fun main() {}']],
  ['rust', ['.rs', 'fn main() {}']],
  ['go', ['.go', 'package main\nfunc main() {}']],
  ['csharp', ['.cs', 'class Program { static void Main() {} }']],
  ['haskell', ['.hs', 'main = return ()']],
]);

/** Null for an executable or a command, and where the language has no empty program that builds. */
export async function emptyProgramLike(
  session: Session,
  source: ProgramSource,
): Promise<ProgramSource | null> {
  const { language = null, sources = [] } = (await session.build(source)).program ?? {};
  // A folder with its own build and run scripts is in no one language.
  if (language === null || language === 'scripts') return null;
  const [ending, text] = EMPTY_PROGRAMS.get(language) ?? [extname(sources[0] ?? ''), ''];
  const name = `Main${ending}`;
  // The source is kept in the cache, so that its build is found there the next time.
  const key = digest(`empty program ${name} ${text}`);
  const folder =
    findEntry(key) ?? (await addEntry(key, (draft) => writeFileSync(join(draft, name), `${text}\n`)));
  const empty = { path: join(folder, name), languages: [language] };
  return (await session.build(empty)).program && empty;
}

/** The limits are a real test's, since they size a runtime's heap. */
export function emptyTest(limits: Limits): LimitedTest {
  const task = plainTask({ kind: 'compare', comparison: plainComparison() });
  return { name: 'start-up', set: 'start-up', input: { text: '' }, answer: { text: '' }, limits, task };
}
