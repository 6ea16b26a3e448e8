import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as library from '../../index.ts';
import { debug } from './debug.ts';

const resident = new library.Resident();
let outputs: string | undefined;

/** Each source has a folder for its outputs, which a run of all its tests empties. */
function outputFolderFor({ cwd, targets, sets }: library.RunRequest): string {
  outputs ??= mkdtempSync(join(tmpdir(), 'jamjudge-outputs-'));
  const folder = join(
    outputs,
    createHash('sha256')
      .update([cwd, ...targets].join('\0'))
      .digest('hex')
      .slice(0, 16),
  );
  if (!sets) rmSync(folder, { recursive: true, force: true });
  return folder;
}

const run: typeof library.run = (request, emit) =>
  library.run({ ...request, resident, outputFolder: outputFolderFor(request) }, emit);

const stress: typeof library.stress = (request, emit) => library.stress({ ...request, resident }, emit);

/** What the extension may ask of the judge. */
export const METHODS = {
  run,
  stress,
  debug,
  listTests: library.listTests,
  addTests: library.addTests,
  editTest: library.editTest,
  deleteTest: library.deleteTest,
  saveRule: library.saveRule,
  listen: library.listen,
  listLanguages: library.listLanguages,
  ownTemplateFile: library.ownTemplateFile,
  bundle: library.bundle,
  submitBundle: library.submitBundle,
};

export async function cleanUp(): Promise<void> {
  library.stopBackgroundWork();
  await resident.close();
  if (outputs) rmSync(outputs, { recursive: true, force: true });
}
