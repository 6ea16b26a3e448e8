import { isAbsolute, posix } from 'node:path';
import type { FileAccess, FileUse, Trace } from '../model/file-use.ts';
import { isInputName, isLocal, isOutputName, isSolutionsFile, isTableName, isTextName } from './names.ts';

// From what a run asked for to the files of the next run, with no I/O.

/** A solution that takes its input's path may take its output's too. */
export const ARGUMENTS = ['input.in', 'output.out'];

export interface Evidence {
  use: FileUse;
  trace: Trace;
  /** It ended by itself with an output that is not known to be wrong. */
  seemsDone: boolean;
  /** Whether a file of this name may be had from beside the source. */
  isBesideSource(name: string): boolean;
  /** Whether it is there, but the sandbox keeps it from the solution. */
  isHidden(name: string): boolean;
}

function namesOf({ accesses }: Trace, isWanted: (access: FileAccess) => boolean): string[] {
  return [...new Set(accesses.filter(isWanted).map(({ name }) => name))];
}

export function writtenNames(trace: Trace): string[] {
  return namesOf(trace, ({ purpose }) => purpose === 'write' || purpose === 'append');
}

/** What it wanted to read and did not get, or got from outside its folder, where it may be an old input. */
export function wantedNames({ use, trace }: Pick<Evidence, 'use' | 'trace'>): string[] {
  const own = [...use.inputs, ...use.data, ...writtenNames(trace)];
  return namesOf(trace, ({ name, purpose, hasFailed }) => {
    if (!isSolutionsFile(name) || isOutputName(name) || own.includes(name)) return false;
    const hasExtension = posix.extname(name) !== '';
    if (purpose === 'look') return hasExtension && (isInputName(name) || !isAbsolute(name));
    return purpose === 'read' && (hasFailed || (!isLocal(name) && hasExtension));
  });
}

export function hasReadInput({ use, trace }: Pick<Evidence, 'use' | 'trace'>): boolean {
  const isInput = ({ name, purpose }: FileAccess) => purpose === 'read' && use.inputs.includes(name);
  return trace.hasReadStdin || trace.accesses.some(isInput);
}

/** Gives a run the files that it lacked. Undefined if there is nothing more to give. */
export function revise(evidence: Evidence): FileUse | undefined {
  const { use, trace, seemsDone, isBesideSource, isHidden } = evidence;
  const isFed = hasReadInput(evidence);
  const wanted = wantedNames(evidence);
  const missed = namesOf(trace, ({ name, hasFailed }) => hasFailed && wanted.includes(name));
  // Many solutions take a file if it is there, and else stdin.
  const inputs = trace.hasReadStdin && seemsDone ? [] : wanted.filter(isInputName);
  const data = missed.filter((name) => !isInputName(name) && isBesideSource(name));
  const written = namesOf(
    trace,
    ({ name, purpose, hasFailed }) =>
      (purpose === 'write' || (purpose === 'append' && hasFailed)) &&
      (hasFailed || (!isLocal(name) && posix.extname(name) !== '')) &&
      (isSolutionsFile(name) || isOutputName(name)) &&
      !use.written.includes(name),
  );
  const folders = namesOf(trace, ({ purpose, hasFailed }) => purpose === 'enter' && hasFailed);
  if (inputs.length + data.length + written.length + folders.length > 0) {
    return {
      ...use,
      inputs: [...use.inputs, ...inputs],
      data: [...use.data, ...data],
      written: [...use.written, ...written],
      folders: [...use.folders, ...folders],
    };
  }
  if (isFed) return undefined;

  // It has read no input yet, so one of the files with a less telling name is that.
  const input = [...use.data, ...wanted].findLast(
    (name) => isTextName(name) && !isTableName(name) && !isHidden(name),
  );
  if (input === undefined) return undefined;
  return { ...use, inputs: [...use.inputs, input], data: use.data.filter((name) => name !== input) };
}

/** One more of `ARGUMENTS`; undefined once it has them all. */
export function withNextArgument(use: FileUse): FileUse | undefined {
  if (use.arguments.length === ARGUMENTS.length) return undefined;
  const inputs = [...new Set([...use.inputs, ...ARGUMENTS.slice(0, 1)])];
  return { ...use, inputs, arguments: ARGUMENTS.slice(0, use.arguments.length + 1) };
}
