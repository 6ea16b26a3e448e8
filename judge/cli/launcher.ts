import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { replaceFile } from '../files/atomic.ts';
import { startupFolder } from '../files/places.ts';
import { digest } from '../files/store.ts';

// The `judge` executable. It runs the chunks in cli/ with V8's compiled code from an earlier run, as compiling
// anew would take longer than judging a test. Node 20 has no cache of its own for this.

/** The digest of all chunks. */
declare const BUILD: string;

const DIGEST_LENGTH = 32;
const args = process.argv.slice(2);
const command = /^[a-z]+$/.test(args[0] ?? '') ? args[0] : 'help';

/** V8 checks neither the code nor the source that it came from, and would crash on either. */
function sealOf(chunk: string, code: Buffer): string {
  return digest(BUILD + chunk + digest(code));
}

function codeFile(chunk: string): string {
  return join(startupFolder(), command ?? '', chunk);
}

function readCode(chunk: string): Buffer | undefined {
  try {
    const saved = readFileSync(codeFile(chunk));
    const code = saved.subarray(DIGEST_LENGTH);
    return saved.toString('latin1', 0, DIGEST_LENGTH) === sealOf(chunk, code) ? code : undefined;
  } catch {
    return undefined;
  }
}

const unsaved = new Map<string, Script>();

/** At the end of a full run, so that the code holds every function that was called. */
function saveCode(exitCode: number): void {
  try {
    for (const [chunk, script] of exitCode > 1 ? [] : unsaved) {
      const code = script.createCachedData();
      replaceFile(codeFile(chunk), Buffer.concat([Buffer.from(sealOf(chunk, code)), code]));
    }
  } catch {
    // Without it the next start is only slower.
  }
}

const modules = new Map<string, { exports: unknown }>();

function load(name: string): unknown {
  if (!name.startsWith('./')) return require(name);
  const loaded = modules.get(name);
  if (loaded) return loaded.exports;
  const filename = join(import.meta.dirname, 'cli', name);
  const cachedData = readCode(name);
  const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData });
  if (!cachedData || script.cachedDataRejected) unsaved.set(name, script);
  // Without a prototype it is a hash table, which takes hundreds of exports faster.
  const module = { exports: Object.create(null) };
  modules.set(name, module);
  script.runInThisContext()(module.exports, load, module, import.meta.dirname);
  return module.exports;
}

process.on('exit', saveCode);
// Spares Node the tidying of its heap.
process.once('beforeExit', () => process.exit());
(load('./main.cjs') as typeof import('./main.ts')).main(args);
