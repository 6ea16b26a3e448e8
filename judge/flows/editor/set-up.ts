import { join } from 'node:path';
import { Resident } from '../../engine/resident.ts';
import { createFile } from '../../files/atomic.ts';
import { configFolder } from '../../files/places.ts';
import { readConfig } from '../../formats/config.ts';
import { languageTable } from '../../languages/table.ts';
import { stopBackgroundWork } from '../../process/background.ts';
import { findTemplate } from '../new/template.ts';

export { Resident, stopBackgroundWork };

/** The rows of the language table, with those of the user's config. No toolchain is looked for. */
export async function listLanguages() {
  return languageTable(await readConfig()).map(({ name, label, extensions }) => ({
    name,
    label,
    extensions,
  }));
}

/** The path of the user's template. One who has none gets a copy of the built-in one. */
export async function ownTemplateFile({ language }: { language: string }): Promise<string> {
  const { ownFile, file, fill } = await findTemplate(language);
  if (ownFile) return ownFile;
  const path = join(configFolder(), 'templates', file);
  createFile(path, fill({ settings: { name: '' }, hasCaseNumbers: false }).content);
  return path;
}
