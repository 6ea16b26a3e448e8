import { join } from 'node:path';
import { assetPath } from '../../assets.ts';
import { filesIn } from '../../files/listing.ts';
import { backgroundFolder, startInBackground } from '../../process/background.ts';

// What builds would have liked to find precompiled: a file for each compiler and its flags.

export const queuedPath = (key: string) => join(backgroundFolder(), `${key}.queued`);
export const queuedFiles = () => filesIn(backgroundFolder(), (name) => name.endsWith('.queued'));

export function precompileInBackground(): void {
  if (queuedFiles().length > 0) startInBackground(assetPath('../dist/precompile.cjs'));
}
