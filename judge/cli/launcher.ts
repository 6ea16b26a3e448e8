import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { replaceFile } from '../files/atomic.ts';
import { cacheFolder } from '../files/places.ts';
import { digest } from '../files/store.ts';

// The `judge` executable. It runs the bundle with V8's compiled code from an earlier run, as compiling
// anew would take longer than judging a test. Node 20 has no cache of its own for this.

declare const BUNDLE_ID: string;

const DIGEST_LENGTH = 32;
const args = process.argv.slice(2);
const bundle = join(import.meta.dirname, 'cli.cjs');
const cacheFile = join(cacheFolder(), 'startup', /^[a-z]+$/.test(args[0] ?? '') ? `${args[0]}` : 'help');

/** V8 checks neither the code nor the source that it came from, and would crash on either. */
function sealOf(code: Buffer): string {
  return digest(BUNDLE_ID + digest(code));
}

function readCode(): Buffer | undefined {
  try {
    const saved = readFileSync(cacheFile);
    const code = saved.subarray(DIGEST_LENGTH);
    return saved.toString('latin1', 0, DIGEST_LENGTH) === sealOf(code) ? code : undefined;
  } catch {
    return undefined;
  }
}

const cachedData = readCode();
const script = new Script(readFileSync(bundle, 'latin1'), { filename: bundle, cachedData });
if (!cachedData || script.cachedDataRejected) {
  // Saved at the end of a full run, so that it holds every function that was called.
  process.on('exit', (exitCode) => {
    if (exitCode > 1) return;
    try {
      const code = script.createCachedData();
      replaceFile(cacheFile, Buffer.concat([Buffer.from(sealOf(code)), code]));
    } catch {
      // Without it the next start is only slower.
    }
  });
}
const loaded = { exports: {} as typeof import('./main.ts') };
script.runInThisContext()(loaded, require, import.meta.dirname, bundle);
loaded.exports.main(args);
