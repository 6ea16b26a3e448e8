import { isAbsolute, posix } from 'node:path';
import { sizeOf } from '../files/listing.ts';
import type { FileAccess } from '../model/file-use.ts';
import { capturedText } from '../model/measurement.ts';
import { isInputName, isOutputName, namesIn } from './names.ts';
import type { FilesRun } from './run.ts';

// What one run shows of a solution's files. Without the tracer, it is taken to have read what it was given.

/** It gave some output and ended well, or it worked until it reached a limit. */
export function hasWorked({ run, isCutShort, stdout, written }: FilesRun): boolean {
  const hasOutput = [stdout, ...written.values()].some((path) => sizeOf(path) > 0);
  return !isCutShort && (run.stoppedFor !== null || (run.exitCode === 0 && hasOutput));
}

function namesOf({ trace, written }: FilesRun, isWanted: (access: FileAccess) => boolean): string[] {
  const names = (trace?.accesses ?? []).filter(isWanted).map(({ name }) => name);
  return [...new Set(names)].filter((name) => !written.has(name));
}

/** The files that it read, other than those that it wrote itself. */
export function filesRead(done: FilesRun): string[] {
  return namesOf(done, ({ purpose, hasFailed }) => purpose === 'read' && !hasFailed);
}

/** The files that it wanted to read and did not find. */
export function filesMissed(done: FilesRun): string[] {
  // A runtime looks for many files that it can do without.
  const isWanted = ({ name, purpose }: FileAccess) =>
    purpose === 'read' ||
    (purpose === 'look' && posix.extname(name) !== '' && (isInputName(name) || !isAbsolute(name)));
  const names = done.trace
    ? namesOf(done, (access) => access.hasFailed && isWanted(access))
    : namesIn(hasWorked(done) ? '' : capturedText(done.run.stderr));
  return names.filter((name) => !isOutputName(name) && !done.given.inputs.includes(name));
}

/** The names under which it read the test's input. */
export function inputsRead(done: FilesRun): string[] {
  const { trace, given } = done;
  if (!trace) return hasWorked(done) ? given.inputs.filter(isInputName) : [];
  const isRead = (input: string) =>
    trace.accesses.some(({ name, purpose }) => name === input && purpose === 'read');
  return given.inputs.filter(isRead);
}

export function hasReadStdin(done: FilesRun): boolean {
  if (done.trace) return done.trace.hasReadStdin;
  return done.run.hasReadStdin || (hasWorked(done) && inputsRead(done).length === 0);
}

export function hasReadInput(done: FilesRun): boolean {
  return hasReadStdin(done) || inputsRead(done).length > 0;
}
