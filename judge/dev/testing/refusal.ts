import { expect } from 'vitest';
import { type JudgeError, UsageError } from '../../model/errors.ts';

/** For `toThrow`: an error of this class that names a file or a value, in whatever words. */
export function refusal(named: string | RegExp, kind: typeof JudgeError = UsageError) {
  const message = typeof named === 'string' ? expect.stringContaining(named) : expect.stringMatching(named);
  return expect.objectContaining({ constructor: kind, message });
}
