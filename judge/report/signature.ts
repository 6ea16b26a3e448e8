/** The second line of every report file. It tells a report, which may be replaced, from a user's file. */
export const SIGNATURE = '<!-- jamjudge report -->';

export const SIGNED_BYTES = 100;

export function isReport(start: Buffer): boolean {
  return start.toString('latin1').split(/\r?\n/)[1] === SIGNATURE;
}
