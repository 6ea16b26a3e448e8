import { lstatSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { demand, InputError } from '../../_kit/input.ts';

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
  const result = await fill(draft).catch((error: NodeJS.ErrnoException) => {
    // Node names no file when a write fails.
    if (error.syscall !== 'write') throw error;
    throw new InputError(`${folder} could not be written (${error.message}). Free some space, or use --out.`);
  });
  renameSync(draft, folder);
  return result;
}
