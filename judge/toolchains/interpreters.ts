import { stampOf } from '../files/listing.ts';
import { readMemo, writeMemo } from '../files/memos.ts';
import type { Config } from '../model/config.ts';
import { ignoring, UnavailableError } from '../model/errors.ts';
import type { Language, ProgramSource } from '../model/program.ts';
import type { Source } from '../model/source.ts';
import type { Pool } from '../process/pool.ts';
import type { Question } from '../sources/dialects/python2.ts';
import { resolveSource } from '../sources/resolve.ts';
import { COMPILER_LIMITS, type Compilation } from './compilation.ts';
import { findToolchain } from './toolchain.ts';

interface Machine extends Pick<Compilation, 'warmCompilers'> {
  pool: Pool;
}

/** The answer is remembered for as long as the interpreter and the files stay as they are. */
async function askInterpreter(
  { pool, warmCompilers }: Machine,
  language: Language,
  { words, files, reads }: Question,
): Promise<number | undefined> {
  const toolchain = await findToolchain(language).catch(ignoring(UnavailableError));
  if (!toolchain) return undefined;
  const command = [(toolchain.compile ?? toolchain.run)[0] ?? '', ...words];
  const memo = JSON.stringify([toolchain.identity, command, files, reads.map(stampOf)]);
  const known = readMemo(memo);
  if (known !== undefined) return Number(known);
  if (!pool.isConfined && (await warmCompilers?.compile(toolchain, command, {}))) return 0;

  const installed = pool.isConfined
    ? (await import('./confined/installations.ts')).pathsNeededBy(toolchain, command)
    : [];
  const program = { command, sources: [], reads: [...installed, ...reads] };
  const { exitCode, fault } = await pool.use((executor) =>
    executor.run({ program, limits: COMPILER_LIMITS }),
  );
  if (fault !== null) throw new UnavailableError(`${language.label} could not be started: ${fault}.`);
  if (exitCode !== null) writeMemo(memo, String(exitCode));
  return exitCode ?? undefined;
}

/** Resolves a source with the interpreters of this machine. */
export function resolveIn(
  context: Machine & { config: Config; languages: Language[] },
  given: ProgramSource,
): Promise<Source> {
  return resolveSource(
    { ...context, ask: (language, question) => askInterpreter(context, language, question) },
    given,
  );
}
