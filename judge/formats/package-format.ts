import { join } from 'node:path';
import { decodeText } from '../files/decode.ts';
import { isFile } from '../files/listing.ts';
import { readEnd } from '../files/text.ts';
import type { PackagedProblem } from '../model/problem.ts';

/** A row of the list in packages.ts. */
export interface PackageFormat {
  /** Cheap, since every run asks it of several folders. */
  matches(folder: string): boolean;
  read(folder: string): Promise<PackagedProblem>;
  /** A problem.yaml of the user's makes the folder a loose one. */
  yieldsToOwnSettings?: boolean;
}

/** A format with one file of settings. `sign` tells that from an unrelated file of the same name. */
export function knownBy(file: string, sign: RegExp, read: PackageFormat['read']): PackageFormat {
  return { yieldsToOwnSettings: true, matches: (folder) => showsSign(join(folder, file), sign), read };
}

/** Most such files are absent, and compiling their patterns would slow every run. */
export function showsSign(path: string, sign: RegExp): boolean {
  return isFile(path) && sign.test(headOf(path));
}

/** Enough of a file to tell its format by. Empty if there is no such file. */
export function headOf(path: string): string {
  return isFile(path) ? decodeText(readEnd(path, 'head', 65_536)) : '';
}
