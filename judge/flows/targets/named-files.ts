import { withFileFailure } from '../../files/failures.ts';
import { statOf } from '../../files/listing.ts';
import { fullPath } from '../../files/places.ts';
import { readEnd } from '../../files/text.ts';

// Checks on a file that the user has named, made before any work is spent on it.

/** The full path of a file that can be read. */
export function readableFile(path: string): string {
  withFileFailure('read', path, () => readEnd(fullPath(path), 'head', 1));
  return fullPath(path);
}

/** Whether writing here would destroy something: anything but an empty file or one with the judge's signature. */
export function holdsUsersWork(path: string, end: 'head' | 'tail', signature: string): boolean {
  const found = statOf(path);
  if (!found) return false;
  if (!found.isFile()) return true;
  return found.size > 0 && readEnd(path, end, signature.length).toString() !== signature;
}
