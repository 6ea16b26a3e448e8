import { entryAt } from '../../archive/layout.ts';
import { letteredRounds } from '../../archive/letters.ts';
import { placeSources } from '../../archive/placing/place.ts';
import { readConfig } from '../../formats/config.ts';
import { katasBelow } from '../../formats/pairing/katas.ts';
import { languageTable } from '../../languages/table.ts';
import { findSources } from './sources.ts';

/** So that a command typed in the wrong folder still ends at once. */
const SAMPLED_FOLDERS = 300;
/** With a smaller share of Google's among its sources, a folder may as well be one of katas. */
const LEAST_SHARE = 0.2;

/** Whether a folder holds solutions to Google's problems. It needs no catalogue. */
export async function holdsGooglesSolutions(folder: string): Promise<boolean> {
  const languages = languageTable(await readConfig());
  const { sources } = findSources(folder, languages, SAMPLED_FOLDERS);
  const known = [...letteredRounds().values()].flatMap(({ problems }) =>
    problems.flatMap(({ path }) => entryAt(path) ?? []),
  );
  const { length } = placeSources(sources, known).filter(([, placing]) => 'entry' in placing);
  if (length === 0 || length >= LEAST_SHARE * sources.length) return length > 0;
  const sampled = new Set(sources.map(({ fullPath }) => fullPath));
  return katasBelow(folder).filter(({ solution }) => sampled.has(solution)).length <= length;
}
