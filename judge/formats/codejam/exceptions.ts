/** What a problem's folder does not tell. */
export interface Exception {
  /** Said to the user. */
  note?: string;
  timeMs?: number;
  dropsSample?: boolean;
  /** A header of check/google/cocolib/include that its C++ checker needs ahead of its own text. */
  prelude?: string;
}

/** By title, which stays when a folder is renamed. docs/archive.md repeats this table. */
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
  // Its templates print vectors and pairs before it says how.
  ['Saving the Jelly', { prelude: 'declare_printers.h' }],
]);
