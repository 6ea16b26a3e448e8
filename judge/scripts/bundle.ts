import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import manifest from '../../package.json' with { type: 'json' };
import { digest } from '../files/store.ts';

export const ROOT = join(import.meta.dirname, '..', '..');

/** What an ordinary run needs goes into the bundle. Every other library is loaded when it is used. */
const BUNDLED = ['execa', 'yaml', 'valibot', 'diff', 'picocolors', 'fastest-levenshtein'];

const COMMON_JS: BuildOptions = {
  absWorkingDir: ROOT,
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  format: 'cjs',
  define: { 'import.meta.dirname': '__dirname' },
};

/** Writes the `judge` executable, the bundle that it runs, and the library. */
export async function bundle(): Promise<void> {
  const dist = join(ROOT, 'dist');
  mkdirSync(dist, { recursive: true });
  const { outputFiles } = await build({
    ...COMMON_JS,
    entryPoints: ['judge/cli/main.ts'],
    external: Object.keys(manifest.dependencies).filter((name) => !BUNDLED.includes(name)),
    // A script that the launcher compiles can require modules, but not import them.
    supported: { 'dynamic-import': false },
    minifyWhitespace: true,
    minifySyntax: true,
    legalComments: 'none',
    write: false,
  });
  // ASCII alone, so that the launcher can read it without decoding.
  const ascii = (outputFiles[0]?.text ?? '').replace(
    /[^\0-~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const code = `(function(module,require,__dirname,__filename){${ascii}\n})`;
  writeFileSync(join(dist, 'cli.cjs'), code);
  await build({
    ...COMMON_JS,
    entryPoints: ['judge/cli/launcher.ts'],
    outfile: join(dist, 'judge.cjs'),
    define: { ...COMMON_JS.define, BUNDLE_ID: JSON.stringify(digest(code)) },
    banner: { js: '#!/usr/bin/env node' },
  });
  chmodSync(join(dist, 'judge.cjs'), 0o755);
  await build({
    ...COMMON_JS,
    format: 'esm',
    define: {},
    packages: 'external',
    entryPoints: ['judge/index.ts'],
    outfile: join(dist, 'index.js'),
  });
}
