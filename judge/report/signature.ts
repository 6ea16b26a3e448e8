/** The second line of every report file. It tells a report, which may be replaced, from a user's file. */
export const SIGNATURE = '<!-- jamjudge report -->';

export const SIGNED_BYTES = 100;

/** A spreadsheet has no place for the signature, and is known by its first titles. */
export function isReport(start: Buffer): boolean {
  if (start.toString().startsWith('\ufeffRank,Author,Solved,')) return true;
  return start.toString('latin1').split(/\r?\n/)[1] === SIGNATURE;
}
