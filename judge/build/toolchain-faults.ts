import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { readMemo, writeMemo } from '../files/memos.ts';
import { cacheFolder } from '../files/places.ts';
import { addEntry, digest, findEntry, HOUR_MS } from '../files/store.ts';
import type { Limits } from '../model/limits.ts';
import { describeEnding } from '../model/measurement.ts';
import { type Language, lastWords } from '../model/program.ts';
import { baseEnvironment } from '../process/placement.ts';
import { type Build, type BuildContext, build } from './builder.ts';
import { findToolchain } from './toolchain.ts';

// No list of messages can tell a broken toolchain from a broken source. A program that does nothing can:
// what fails with that too is not the source's fault.

/** How a program that failed was built. */
export interface Suspect {
  language: Language;
  flags: string[] | undefined;
  debug: boolean;
}

/** As in `a.c:3:5`, `a.cs(3,5)` and `"a.py", line 3`. */
const SOURCE_POSITION = /\.[\w+]+(:|\(|"?,? line |: line )\d/;
const STDERR_LINES = 10;

const fileIn = (folder: string, { endings }: Language) => join(folder, `Main${endings[0] ?? ''}`);

function writeEmptyProgram(folder: string, language: Language): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(fileIn(folder, language), language.emptyProgram ?? '');
}

function buildIn(folder: string, context: BuildContext, { language, flags, debug }: Suspect): Promise<Build> {
  const source = { path: fileIn(folder, language), languages: [language.name], flags };
  return build({ ...context, emit: () => {} }, source, debug);
}

function describeFault({ config }: BuildContext, suspect: Suspect, step: string, output: string): string {
  const { language, debug } = suspect;
  const waysOut = [
    `Repair the toolchain (${language.install}).`,
    debug &&
      language.debugFlags &&
      "Its sanitizers may need a package of their own, such as Clang's libclang-rt-dev.",
    language.name in config.languages && `Check languages.${language.name} in ${config.path}.`,
    cacheFolder().includes(delimiter) &&
      `Or set JUDGE_CACHE to a path with no "${delimiter}", at which some tools split a path.`,
  ];
  const cause = `${language.label} cannot ${step} even an empty program here:`;
  return [cause, output, ...waysOut].filter(Boolean).join('\n');
}

/** After a compile error: why the toolchain builds nothing at all, if that is so. */
export async function buildFault(
  context: BuildContext,
  suspect: Suspect,
  compilerOutput: string,
): Promise<string | undefined> {
  const { identity } = await findToolchain(suspect.language);
  const question = JSON.stringify([
    'last built',
    identity,
    suspect,
    baseEnvironment(),
    context.pool.isConfined,
  ]);
  // A compiler that worked a moment ago and now points at a line is believed, so most errors cost no second build.
  const isTrusted = Date.now() - Number(readMemo(question) ?? 0) < HOUR_MS;
  if (isTrusted && SOURCE_POSITION.test(compilerOutput)) return undefined;

  // In a new folder, since a cached build would prove nothing.
  const folder = context.pool.scratchPath('empty');
  writeEmptyProgram(folder, suspect.language);
  const built = await buildIn(folder, context, suspect);
  if (!built.program) return describeFault(context, suspect, 'build', built.compilerWords);
  writeMemo(question, String(Date.now()));
  return undefined;
}

/** After a crash: why the runtime starts nothing at all, if that is so. */
export async function startFault(
  context: BuildContext,
  suspect: Suspect,
  limits: Limits,
): Promise<string | undefined> {
  const { language } = suspect;
  const key = `empty-${digest(JSON.stringify([language.endings, language.emptyProgram]))}`;
  const folder = findEntry(key) ?? (await addEntry(key, (draft) => writeEmptyProgram(draft, language)));
  const { program } = await buildIn(folder, context, suspect);
  if (!program) return undefined;
  const run = await context.pool.use((runner) => runner.run({ program, limits }));
  // A limit that is too tight for the runtime is no fault of the toolchain.
  if (run.exitCode === 0 || run.stoppedFor !== null) return undefined;
  return describeFault(
    context,
    suspect,
    'start',
    lastWords(program, run, STDERR_LINES) || describeEnding(run),
  );
}
