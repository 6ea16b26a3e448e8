import { join } from 'node:path';

/** A file of the published data sets, which are not part of the repository. */
export function outsideData(...path: string[]) {
  const folder = process.env.JUDGE_OUTSIDE_DATA;
  if (!folder) throw new Error('Set JUDGE_OUTSIDE_DATA to the folder that holds the outside data.');
  return join(folder, ...path);
}
