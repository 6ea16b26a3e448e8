import { copyFileSync, linkSync, symlinkSync } from 'node:fs';
import { MB } from '../model/limits.ts';
import { isFolder, sizeOf } from './listing.ts';

const MOST_COPIED_BYTES = 4 * MB;

/**
 * Makes `path` lead to `target`. On Windows a symbolic link needs a privilege, so a folder gets a junction, and a
 * file a second name or, on another drive, a copy. What the system keeps to itself there is left out.
 */
export function linkTo(target: string, path: string): void {
  if (process.platform !== 'win32') {
    symlinkSync(target, path);
    return;
  }
  const copy = () => sizeOf(target) <= MOST_COPIED_BYTES && copyFileSync(target, path);
  const ways = isFolder(target)
    ? [() => symlinkSync(target, path, 'junction')]
    : [() => linkSync(target, path), copy];
  for (const way of ways) {
    try {
      way();
      return;
    } catch {
      // The next way may work.
    }
  }
}
