import { join, resolve } from 'node:path';
import { isFile } from '../../files/listing.ts';
import { isInside } from '../../files/places.ts';
import { readText } from '../../files/text.ts';
import type { ProgramSource } from '../../model/program.ts';
import { malformed } from '../refusal.ts';
import type { Source } from './problem-xml.ts';

/** The compilers whose choice a file's ending does not show. */
const LANGUAGES_OF_TYPE: [RegExp, string[]][] = [
  [/^python\.pypy-?3/, ['pypy', 'python']],
  [/^python\.(2|pypy)/, ['python2']],
  [/^cpp\./, ['cpp']],
];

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
  return {
    path: file,
    languages: LANGUAGES_OF_TYPE.find(([pattern]) => pattern.test(type))?.[1],
    flags: needsResources ? ['-I', join(folder, 'files')] : undefined,
  };
}
