import { copyFileSync, cpSync, lstatSync, mkdirSync, mkdtempSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { causeOf, isSystemError } from '../files/failures.ts';
import { listFolder, realPathOf } from '../files/listing.ts';
import { isInside } from '../files/places.ts';
import type { FileAccess, FileUse, Trace } from '../model/file-use.ts';
import { faultyRun, type Measurement } from '../model/measurement.ts';
import { readTracerLog, tracerArguments } from '../process/tracing.ts';
import type { FilesContext } from './context.ts';
import { findDataFile } from './data-files.ts';
import { INPUT_NAMES, isLocal, isSolutionsFile, OUTPUT_NAMES } from './names.ts';
import { writtenNames } from './revise.ts';

export interface Manner {
  /** Traces it even if none of its names needs that. */
  isWatched: boolean;
  /** Its time to turn to stdin, once it has missed an input file. Left out, it has all of its time. */
  patienceMs?: number;
  hasEmptyStdin?: boolean;
}

/** One run of a solution among the files of a `FileUse`. */
export interface FilesRun {
  use: FileUse;
  run: Measurement;
  /** Undefined if it ran without the tracer. */
  trace?: Trace;
  stdout: string;
  /** Where each file that it wrote now lies, by its name. */
  files: Map<string, string>;
}

const WORK = 'work';

/** Copies, since a solution may write to what it was meant to read. */
function layOut(context: FilesContext, use: FileUse, work: string, placeOf: (name: string) => string): void {
  const makeRoom = (name: string) => {
    mkdirSync(dirname(placeOf(name)), { recursive: true });
    return placeOf(name);
  };
  mkdirSync(work, 0o700);
  for (const folder of [context.program.filesFolder, context.test.filesFolder]) {
    if (folder) cpSync(folder, work, { recursive: true, dereference: true });
  }
  for (const name of use.inputs) copyFileSync(context.files.input, makeRoom(name));
  for (const name of use.data) {
    const file = findDataFile(context, name);
    if (file) copyFileSync(file, makeRoom(name));
  }
  for (const name of use.written) makeRoom(name);
  for (const name of use.folders) symlinkSync(WORK, placeOf(name));
}

/** A link could lead to the answer, and a pipe would block its reader. */
function isPlainFileIn(folder: string, path: string): boolean {
  const real = realPathOf(path);
  return real !== undefined && isInside(realPathOf(folder) ?? folder, real) && lstatSync(path).isFile();
}

/** A runtime reads hundreds of its own files, which every later step would have to pass over. */
function withoutRuntime(trace: Trace, { inputs }: FileUse): Trace {
  const mayMatter = ({ name, purpose }: FileAccess) =>
    (purpose !== 'read' && purpose !== 'look') || inputs.includes(name) || isSolutionsFile(name);
  return { ...trace, accesses: trace.accesses.filter(mayMatter) };
}

/** Files go into a working folder of their own. The tracer leads to those that cannot: see `isLocal`. */
export async function runAmongFiles(context: FilesContext, use: FileUse, manner: Manner): Promise<FilesRun> {
  const { program, test, learnt } = context;
  const folder = mkdtempSync(join(context.scratch, 'run-'));
  const [work, stdout] = [join(folder, WORK), `${folder}.stdout`];
  const failed = (fault: string) => ({ use, run: faultyRun(fault), stdout, files: new Map() });
  const names = [...new Set([...use.inputs, ...use.data, ...use.written, ...use.folders])].filter(
    (name) => program.folder !== undefined || !isLocal(name) || use.folders.includes(name),
  );
  const tracer =
    (manner.isWatched || names.length > 0) && !learnt.defeatsTracer ? await context.tracer() : null;
  if (names.length > 0 && !tracer)
    return failed(
      `${names[0]} lies outside a working folder of the judge's, and only Linux's tracing can redirect it`,
    );

  const standIns = new Map(names.map((name, index) => [name, index]));
  const placeOf = (name: string) =>
    standIns.has(name) ? join(folder, String(standIns.get(name))) : join(work, name);
  try {
    layOut(context, use, work, placeOf);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return failed(`cannot lay out the solution's files: ${causeOf(error)}`);
  }
  const laidOut = new Set(listFolder(work).files);
  const tracing = {
    workingFolder: program.folder ?? WORK,
    names,
    inputNames: INPUT_NAMES,
    patienceMs: manner.patienceMs ?? 2 * test.limits.timeMs,
    outputNames: program.folder === undefined ? OUTPUT_NAMES : undefined,
  };
  const run = await context.executor.run({
    ...context.execution,
    limits: test.limits,
    ...(tracer && { launcher: [tracer, ...tracerArguments(tracing)], reads: [tracer] }),
    args: [...(test.args ?? []), ...use.arguments],
    folders: { working: tracer ? folder : work, temporary: work },
    writes: [tracer ? folder : work],
    input: manner.hasEmptyStdin ? undefined : context.files.input,
    output: stdout,
  });
  if (run.fault !== null) return failed(run.fault);

  const log = tracer ? readTracerLog(folder) : undefined;
  if (tracer && !log?.hasSeenEnd && run.stoppedFor === null) {
    if (log || run.signal) return failed('the tracer was killed during the run');
    learnt.defeatsTracer = true;
    return runAmongFiles(context, use, manner);
  }
  for (const [name, index] of log?.standIns ?? []) standIns.set(name, index);
  const written = [
    ...use.written,
    ...(log ? writtenNames(log.trace) : []),
    ...listFolder(work).files.filter((name) => !laidOut.has(name)),
  ].filter((name) => (standIns.has(name) || isLocal(name)) && isPlainFileIn(folder, placeOf(name)));
  return {
    use,
    run: log?.hasLostPatience ? { ...run, stoppedFor: 'input' } : run,
    trace: log && withoutRuntime(log.trace, use),
    stdout,
    files: new Map(written.map((name) => [name, placeOf(name)])),
  };
}
