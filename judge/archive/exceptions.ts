import { mergeLimits } from '../model/limits.ts';
import type { StatedRules } from './statement.ts';

/** What a problem's folder does not tell. */
interface Exception {
  /** Said to the user. */
  note?: string;
  timeMs?: number;
  dropsSample?: boolean;
  /** The stated absolute error is allowed as a relative one too. */
  grantsRelativeError?: boolean;
  /** A header of archive/judges/cocolib/include that its C++ checker needs ahead of its own text. */
  prelude?: string;
}

/** By title, which stays when a folder is renamed. */
export const EXCEPTIONS = new Map<string, Exception>([
  [
    'Flattening',
    {
      timeMs: 40_000,
      note: 'The statement gives the time limit as "TBD". It is taken as 40 s, the longest of that round.',
    },
  ],
  [
    'Proper Shuffle',
    { dropsSample: true, note: 'The sample is left out: the checker can rule only on a set of 120 cases.' },
  ],
  // Its answers reach 10^9 and are themselves up to 3.4e-5 from the truth, so an exact solution would fail.
  ['gCube', { grantsRelativeError: true }],
  // Its templates print vectors and pairs before it says how.
  ['Saving the Jelly', { prelude: 'declare_printers.h' }],
]);

export function amended(stated: StatedRules, { timeMs, grantsRelativeError }: Exception): StatedRules {
  const { limits, tolerance } = stated;
  return {
    ...stated,
    limits: mergeLimits(limits, { timeMs }),
    tolerance: tolerance && grantsRelativeError ? { ...tolerance, relative: tolerance.absolute } : tolerance,
  };
}
