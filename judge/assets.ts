import { join } from 'node:path';

/**
 * A file that ships as source, by its path below `judge/`: the supervisor, drivers and adapters.
 * This module sits one level below the package's root both as source and in the bundle.
 */
export function assetPath(path: string): string {
  return join(import.meta.dirname, '..', 'judge', path);
}
