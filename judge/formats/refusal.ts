import { shownPath } from '../files/places.ts';
import { UsageError } from '../model/errors.ts';

/** A package's file breaks the rules of its format. */
export function malformed(path: string, cause: string): UsageError {
  return new UsageError(`${shownPath(path)}: ${cause}`);
}

/** A package asks for something that would change verdicts or scores, and that cannot be done. */
export function unsupported(path: string, feature: string): UsageError {
  return malformed(path, `${feature} is not supported, so this package cannot be judged fairly.`);
}
