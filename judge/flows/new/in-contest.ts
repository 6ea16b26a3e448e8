import { extname, join, parse } from 'node:path';
import { createFile } from '../../files/atomic.ts';
import { listFolder } from '../../files/listing.ts';
import { currentFolder, shownPath } from '../../files/places.ts';
import { hasEditorFiles } from '../../formats/editors/names.ts';
import { problemAround } from '../../formats/locate.ts';
import { ContestFolder } from '../../formats/loose/contest-folder.ts';
import { filesOf } from '../../formats/loose/read.ts';
import { isProblemCode } from '../../formats/pairing/contest.ts';
import { editSettings } from '../../formats/workspace/edit-settings.ts';
import { findWorkspace } from '../../formats/workspace/read.ts';
import { languageByExtension } from '../../languages/table.ts';
import { UsageError } from '../../model/errors.ts';
import type { NewProblem } from '../../model/new-problem.ts';
import { shellLine } from '../../model/wording.ts';
import { findTemplate } from './template.ts';

/** Whether this folder's problems are single files, such as a.cpp and b.cpp. */
async function isContestHere(slug: string, sources: string[]): Promise<boolean> {
  const folder = currentFolder();
  if (findWorkspace(folder) === folder || (await problemAround(folder))) return false;
  const { isShared, isInDoubt } = await ContestFolder.open(folder);
  const isNextLetter = isProblemCode(slug) && sources.some((file) => isProblemCode(parse(file).name));
  return (isShared && !isInDoubt) || isNextLetter || hasEditorFiles(folder);
}

function commonest<Item>(items: Item[]): Item | undefined {
  const count = (item: Item) => items.filter((other) => other === item).length;
  return [...new Set(items)].sort((left, right) => count(right) - count(left))[0];
}

/** Writes NAME.cpp and its settings beside a contest's other problems. Undefined if this is no contest's folder. */
export async function addToContest(
  name: string,
  title: string,
  wanted?: string,
): Promise<NewProblem | undefined> {
  const folder = currentFolder();
  const { sources, languages } = await filesOf(folder);
  const typed = languageByExtension(languages, name);
  const stem = typed ? parse(name).name : name;
  if (!(await isContestHere(stem, sources))) return undefined;

  const usual = commonest(sources.map((file) => languageByExtension(languages, file)?.name));
  const template = await findTemplate(wanted ?? typed?.name ?? usual);
  const file = typed ? name : stem + extname(template.file);
  const present = listFolder(folder).files;
  const namesake = present.find((other) => other.toLowerCase() === file.toLowerCase());
  if (namesake)
    throw new UsageError(`${namesake} already exists and was left as it is. Choose another name.`);
  const { content, cursor } = template.fill({
    settings: { name: typed ? stem : title },
    hasCaseNumbers: false,
  });
  createFile(join(folder, file), content);
  // Its own settings keep the other problems' tests from it, until it has some.
  const settings = shownPath(editSettings(folder, stem.toLowerCase(), {}));
  return {
    slug: stem,
    title: typed ? stem : title,
    files: [file, ...(present.includes(settings) ? [] : [settings])],
    isNew: true,
    notes: [`Add a test with: ${shellLine(['judge', 'add', file])}`],
    targets: [file],
    cursor,
  };
}
