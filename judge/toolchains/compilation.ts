import { constants } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mayAccess } from '../files/listing.ts';
import { shownPath, TEMPORARY_VARIABLE } from '../files/places.ts';
import { UnavailableError } from '../model/errors.ts';
import type { Limits } from '../model/limits.ts';
import { capturedText, describeEnding, endedCleanly } from '../model/measurement.ts';
import { fillCommand } from '../model/placeholders.ts';
import type { Source } from '../model/source.ts';
import type { Execution, Executor } from '../process/executor.ts';
import { baseEnvironment } from '../process/placement.ts';
import type { Inputs } from './inputs.ts';
import type { Toolchain } from './toolchain.ts';

export const COMPILER_LIMITS: Limits = { timeMs: 120_000, memoryMb: 4096, outputMb: 1024 };
/** A compiler removes its files when it fails, so by then the disk no longer looks full. */
const DISK_FAULT = /no space left on device|disk quota exceeded/i;

/** The compiler refused the source; the message is its own words. */
export class CompileError extends Error {}

/** The files that a compiler is given. */
export interface SourceFiles {
  /** The one that starts the program. */
  main: string;
  all: string[];
}

/** One build that the cache did not have. */
export interface Compilation {
  source: Source;
  toolchain: Toolchain;
  files: SourceFiles;
  /** Debug flags and the source's own. */
  flags: string[];
  /** Those with which the standard headers are precompiled, where later ones were added. */
  headerFlags?: string[];
  /** The program's folder and those above it in which its headers and classes may lie. */
  around: string[];
  /** Where the products go. It is moved afterwards, so nothing may remember its path. */
  out: string;
  executor: Executor;
  warmCompilers?: {
    compile(toolchain: Toolchain, command: string[], environment?: Record<string, string>): Promise<boolean>;
  };
}

export type Compiler = Pick<Compilation, 'toolchain' | 'flags'>;

export interface Product {
  /** The value of `{main}`. */
  main?: string;
  /** The name under which the main file was built, where that is not its own. */
  builtAs?: string;
  /** What a compiler said of a build that succeeded. */
  output?: string;
  /** The folder below `out` whose files the program finds in its working folder. */
  workingFiles?: string;
  /** Null if the build cannot know them. */
  inputs: Inputs | null;
}

export function compileCommand({
  toolchain,
  files,
  out,
  flags,
}: Pick<Compilation, 'toolchain' | 'files' | 'out' | 'flags'>): string[] {
  return [...fillCommand(toolchain.compile ?? [], { source: files.main, sources: files.all, out }), ...flags];
}

/** A compiler's variables, which are part of a build's key. `PATH` counts through the tools that it leads to. */
export function steeringVariables({ language }: Toolchain): Record<string, string | undefined> {
  return { ...baseEnvironment(), PATH: undefined, ...language.environment };
}

/** Go will not build without a folder for its cache, which it looks for in the home folder. */
function spareCache({ executor }: Compilation): Record<string, string> {
  const hasHome = mayAccess(process.env.HOME ?? '', constants.W_OK);
  return hasHome ? {} : { XDG_CACHE_HOME: join(executor.folder, 'cache') };
}

/** To a confined compiler, a hidden file is one that does not exist. */
function hiddenFileNotes({ toolchain }: Compilation, compilerOutput: string): string[] {
  const missed = [...(toolchain.view?.hidden ?? [])].filter(([name]) => compilerOutput.includes(name));
  if (missed.length === 0) return [];
  return [
    `The sandbox hid ${[...new Set(missed.map(([, file]) => shownPath(file)))].join(', ')}.`,
    "It shows only sources below the current folder or the program's. Run the judge from a folder above them all.",
  ];
}

/** Gives the compiler's stderr, or throws a `CompileError`. It may write to `folder`. */
export type RunCompiler = (command: string[], folder?: string) => Promise<string>;

export function runnerOf(compilation: Compilation): RunCompiler {
  return (command, folder) => runCompiler(compilation, command, folder ? { writes: [folder] } : {});
}

/** Returns what the compiler wrote to stderr. */
export async function runCompiler(
  compilation: Compilation,
  command: string[],
  { folder, ...extra }: { folder?: string } & Pick<Execution, 'input' | 'reads' | 'writes'> = {},
): Promise<string> {
  const program = {
    command,
    environment: { ...spareCache(compilation), ...compilation.toolchain.language.environment },
    folder,
    sources: [compilation.source.main],
    reads: compilation.toolchain.view?.compiling ?? [],
  };
  const run = await compilation.executor.run({
    program,
    limits: COMPILER_LIMITS,
    isUnmeasured: true,
    writes: [compilation.out],
    ...extra,
  });
  if (run.fault !== null) throw new UnavailableError(`The build failed: ${run.fault}.`);
  const output = capturedText(run.stderr).trimEnd();
  if (endedCleanly(run)) return output;
  const diskFault = DISK_FAULT.exec(output)?.[0];
  if (diskFault) {
    throw new UnavailableError(
      `The build failed: ${diskFault}.\nMake room in ${tmpdir()}, or set ${TEMPORARY_VARIABLE} to another folder.`,
    );
  }
  const isOrdinary = run.stoppedFor === null && run.signal === null && output !== '';
  throw new CompileError(
    isOrdinary
      ? [output, ...hiddenFileNotes(compilation, output)].join('\n')
      : `${output}\nThe compiler failed: ${describeEnding(run)}.`.trim(),
  );
}
