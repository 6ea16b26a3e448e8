import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import manifest from '../../package.json' with { type: 'json' };
import { digest } from '../files/store.ts';

const ROOT = join(import.meta.dirname, '..', '..');
const DIST = join(ROOT, 'dist');

/** Small libraries that most runs need go into the command's own bundle. */
const INLINED = ['valibot', 'diff', 'picocolors', 'fastest-levenshtein'];
/** Large ones that many runs need get a bundle each. Node loads every other one as it is. */
const BUNDLED_APART = ['execa', 'yaml'];

const COMMON_JS: BuildOptions = {
  absWorkingDir: ROOT,
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  format: 'cjs',
  define: { 'import.meta.dirname': '__dirname' },
};

/** Writes a script for the launcher to load, and returns its name and digest. */
async function bundleScript(name: string, options: BuildOptions): Promise<[string, string]> {
  const { outputFiles } = await build({
    ...COMMON_JS,
    ...options,
    // Such a script can require modules, but not import them.
    supported: { 'dynamic-import': false },
    minifyWhitespace: true,
    minifySyntax: true,
    write: false,
  });
  // ASCII alone, so that the launcher can read it without decoding.
  const ascii = (outputFiles[0]?.text ?? '').replace(
    /[^\0-~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const code = `(function(exports,require,module,__dirname){${ascii}\n})`;
  writeFileSync(join(DIST, `${name}.cjs`), code);
  return [name, digest(code)];
}

/** Writes the `judge` executable, the bundles that it runs, and the library. */
export async function bundle(): Promise<void> {
  mkdirSync(DIST, { recursive: true });
  const external = Object.keys(manifest.dependencies).filter((name) => !INLINED.includes(name));
  const scripts = await Promise.all([
    bundleScript('cli', { entryPoints: ['judge/cli/main.ts'], external }),
    ...BUNDLED_APART.map((name) => bundleScript(name, { entryPoints: [name] })),
  ]);
  await build({
    ...COMMON_JS,
    entryPoints: ['judge/cli/launcher.ts'],
    outfile: join(DIST, 'judge.cjs'),
    define: { ...COMMON_JS.define, BUNDLES: JSON.stringify(Object.fromEntries(scripts)) },
    banner: { js: '#!/usr/bin/env node' },
  });
  chmodSync(join(DIST, 'judge.cjs'), 0o755);
  await build({
    ...COMMON_JS,
    format: 'esm',
    define: {},
    packages: 'external',
    entryPoints: ['judge/index.ts'],
    outfile: join(DIST, 'index.js'),
  });
}
