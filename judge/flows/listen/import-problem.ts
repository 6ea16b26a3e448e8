import { join } from 'node:path';
import { beginsWithLabel } from '../../cases/label-text.ts';
import { isFile } from '../../files/listing.ts';
import type { CompanionProblem } from '../../formats/companion.ts';
import { filesOf, findSameTest, freeTestName, saveTest, testHomeOf } from '../../formats/save-test.ts';
import { readProblemYaml } from '../../formats/workspace/problem-yaml.ts';
import { readWorkspaceProblem } from '../../formats/workspace/read.ts';
import { findNamesake, type NewSettings, writeProblem } from '../../formats/workspace/write.ts';
import { UsageError } from '../../model/errors.ts';
import type { NewProblem } from '../../model/new-problem.ts';
import { slugOf } from '../../model/slug.ts';
import type { Template } from '../new/template.ts';

function wasImportedAs(root: string, slug: string, { name, source, url }: NewSettings): boolean {
  const path = join(root, 'problems', slug, 'problem.yaml');
  try {
    const known = isFile(path) ? readProblemYaml(path) : {};
    // One page may hold a whole contest, so the address alone does not tell problems apart.
    return known.name === name && known.url === url && (url !== undefined || known.source === source);
  } catch (error) {
    if (error instanceof UsageError) return false;
    throw error;
  }
}

/** Another problem of the same name keeps its folder, and this one gets a number. */
function placeProblem(root: string, settings: NewSettings): { slug: string; isNew: boolean } {
  const plain = slugOf(settings.name);
  for (let number = 1; ; number++) {
    const slug = number === 1 ? plain : `${plain}-${number}`;
    const isNew = findNamesake(root, slug) === undefined;
    if (isNew || wasImportedAs(root, slug, settings)) return { slug, isNew };
  }
}

/** An interactive problem's samples are interactions. As tests they would fail a right solution. */
function dialogues({ samples }: CompanionProblem): string {
  return samples
    .map(({ input, answer }, index) => `Sample ${index + 1}\n\nReads:\n${input}\nWrites:\n${answer ?? ''}`)
    .join('\n');
}

/** Writes a problem into a workspace. One that is there already only gains the samples that it lacks. */
export async function importProblem(
  root: string,
  sent: CompanionProblem,
  template: Template,
): Promise<NewProblem> {
  const { settings, samples, isInteractive, notes } = sent;
  const { slug, isNew } = placeProblem(root, settings);
  const hasCaseNumbers = samples.some(({ answer }) =>
    beginsWithLabel(answer?.toString('latin1', 0, 20) ?? ''),
  );
  const own = {
    [template.file]: template.content(hasCaseNumbers),
    ...(isInteractive && samples.length > 0 && { 'dialogues.txt': dialogues(sent) }),
  };
  const files = isNew ? writeProblem(root, slug, settings, own) : [];
  const home = testHomeOf(await readWorkspaceProblem(root, slug));
  for (const { input, answer } of isInteractive ? [] : samples) {
    // The input alone decides, since the user may have corrected the answer.
    if (findSameTest(home, input, null)) continue;
    files.push(...filesOf(saveTest(home, freeTestName(home, 'sample'), input, answer)));
  }
  return { slug, title: settings.name, files, isNew, notes };
}
