import { join } from 'node:path';
import { createFile } from '../../files/atomic.ts';
import { statOf } from '../../files/listing.ts';
import { fullPath, shownPath } from '../../files/places.ts';
import { KATA_TEMPLATES } from '../../katas/templates.ts';
import { UsageError } from '../../model/errors.ts';
import { templateLanguage } from './template.ts';

/** Makes a folder with a solution and its tests, and returns their paths. */
export async function writeKata(slug: string, wanted: string | undefined): Promise<string[]> {
  const { name, label } = await templateLanguage(wanted);
  const template = KATA_TEMPLATES[name];
  if (!template)
    throw new UsageError(
      `A kata cannot be in ${label}. Choose from ${Object.keys(KATA_TEMPLATES).join(', ')}.`,
    );
  if (statOf(fullPath(slug)))
    throw new UsageError(`${slug} already exists and was left as it is. Choose another name.`);
  return Object.entries(template).map(([file, content]) => {
    const path = join(fullPath(slug), file);
    createFile(path, content);
    return shownPath(path);
  });
}
