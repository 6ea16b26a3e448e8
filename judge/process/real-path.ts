import { realpathSync } from 'node:fs';

/** A path with its links resolved, or undefined if it leads nowhere. */
export function realPathOf(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}
