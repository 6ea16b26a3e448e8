import { lstatSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { demand } from '../../_kit/input.ts';

/** Lets `fill` write a folder under another name, so that it appears whole or not at all and replaces nothing. */
export async function writeNewFolder<Result>(
  folder: string,
  fill: (draft: string) => Promise<Result>,
): Promise<Result> {
  const taken = lstatSync(folder, { throwIfNoEntry: false });
  demand(!taken, `${folder} exists already. Move it away, or name a new folder with --out.`);
  const draft = `${resolve(folder)}.unfinished-${process.pid}`;
  mkdirSync(dirname(draft), { recursive: true });
  mkdirSync(draft);
  // Also reached by process.exit(), which skips `finally`.
  process.once('exit', () => rmSync(draft, { recursive: true, force: true }));
  const result = await fill(draft);
  renameSync(draft, folder);
  return result;
}
