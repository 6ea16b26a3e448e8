import { isUtf8 } from 'node:buffer';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { JudgeError, UsageError } from '../model/errors.ts';
import { MB } from '../model/limits.ts';
import { causeOf } from './failures.ts';
import { sizeOf } from './listing.ts';
import { isInside, shownPath } from './places.ts';

/** It is unpacked in memory. */
const MAX_MB = 100;

/** macOS writes names in UTF-8 without saying so, and some Windows tools write backslashes. */
function plainName(name: string): string {
  const bytes = Buffer.from(name, 'latin1');
  return (bytes.toString('latin1') === name && isUtf8(bytes) ? bytes.toString() : name).replaceAll('\\', '/');
}

/** Writes the files of a zip into a new folder. */
export function unzip(path: string, folder: string): void {
  const refuse = (cause: string) =>
    new UsageError(`${shownPath(path)} ${cause}. Unpack it and name the folder.`);
  const tooLarge = refuse(`holds more than ${MAX_MB} MB`);
  if (sizeOf(path) > MAX_MB * MB) throw tooLarge;
  const names = new Set<string>();
  let bytes = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    const plain = plainName(name);
    if (plain.endsWith('/')) return false;
    bytes += originalSize;
    if (bytes > MAX_MB * MB) throw tooLarge;
    if (!isInside(folder, join(folder, plain))) throw refuse(`holds ${plain}, which lies outside it`);
    if (names.has(plain)) throw refuse(`holds ${plain} twice`);
    return Boolean(names.add(plain));
  };
  try {
    mkdirSync(folder);
    for (const [name, content] of Object.entries(unzipSync(readFileSync(path), { filter }))) {
      const target = join(folder, plainName(name));
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, content, { flag: 'wx' });
    }
  } catch (error) {
    throw error instanceof JudgeError ? error : refuse(`cannot be read as a zip: ${causeOf(error)}`);
  }
}
