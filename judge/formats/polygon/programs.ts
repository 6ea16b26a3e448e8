import { dirname, join, resolve } from 'node:path';
import { isFile } from '../../files/listing.ts';
import { isInside } from '../../files/places.ts';
import { readText } from '../../files/text.ts';
import type { ProgramSource } from '../../model/program.ts';
import { cppStandardFlag } from '../cpp-standard.ts';
import { malformed } from '../refusal.ts';
import type { Source } from './problem-xml.ts';

/** The compilers whose choice a file's extension does not show. */
const LANGUAGES_OF_TYPE: [RegExp, string[]][] = [
  [/^python\.pypy-?3/, ['pypy', 'python']],
  [/^python\.(2|pypy)/, ['python2']],
  [/^cpp\./, ['cpp']],
];

/** As in cpp.g++17, cpp.gcc14-64-msys2-g++23 and cpp.ms2017. The oldest compilers' names state none. */
function standardFlags(type: string): string[] {
  if (!type.startsWith('cpp.')) return [];
  const year = /(?:\+\+|\.ms20)(11|14|17|20|23)\b/.exec(type)?.[1];
  if (year) return [cppStandardFlag(Number(year))];
  return /^cpp\.(g\+\+|ms)$/.test(type) ? [cppStandardFlag(11)] : [];
}

/** A path that problem.xml gives, with a test's number in place of `%02d`. */
export function pathIn(folder: string, pattern: string, number = 0): string {
  const name = pattern.replace(/%(\d*)d/, (_, width) =>
    String(number).padStart(Math.min(Number(width), 20), '0'),
  );
  const path = resolve(folder, name.replaceAll('\\', '/'));
  if (!isInside(folder, path))
    throw malformed(join(folder, 'problem.xml'), `${pattern} lies outside the package.`);
  return path;
}

/** Polygon compiles a program beside the package's resources, testlib.h among them. */
export function sourceOf(folder: string, { path, type = '' }: Source): ProgramSource {
  const file = pathIn(folder, path);
  // Only where it is needed: other flags mean another precompiled header.
  const needsResources = isFile(file) && /^\s*#\s*include\s*("|<testlib)/m.test(readText(file));
  const flags = [...(needsResources ? ['-I', join(folder, 'files')] : []), ...standardFlags(type)];
  return {
    path: file,
    languages: LANGUAGES_OF_TYPE.find(([pattern]) => pattern.test(type))?.[1],
    flags: flags.length > 0 ? flags : undefined,
  };
}

/** Whether a checker reads `--testset` and `--group`. An older testlib takes them for a file to write. */
export function takesGroup(folder: string, { path }: ProgramSource): boolean {
  const textOf = (file: string | undefined) => (file && isFile(file) ? readText(file) : '');
  const text = textOf(path);
  if (/\bchecker\s*\.\s*(group|testset)\s*\(|--(group|testset)\b/.test(text)) return true;
  const header = [dirname(path), join(folder, 'files')].map((home) => join(home, 'testlib.h')).find(isFile);
  return /#\s*include\s*["<]testlib\.h/.test(text) && textOf(header).includes('checker.setGroup');
}
