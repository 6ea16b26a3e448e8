import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'rolldown';
import { withSlashes } from '../files/places.ts';
import { digest } from '../files/store.ts';

// Rolldown, as it keeps all that the entry imports in one chunk. esbuild would cut that into over a hundred.

/** Two libraries that every run loads import more of Node than they need. */
const LEAN_IMPORTS: Plugin = {
  name: 'lean-imports',
  transform: {
    filter: { id: /node_modules.(env-paths|isexe)/ },
    handler: (code) =>
      code
        // The judge calls only the synchronous half of `which`.
        .replaceAll('require("node:fs/promises")', '{}')
        // A default import would copy each member of the module.
        .replace(/^import (\w+) from ('node:\w+');/gm, 'const $1 = require($2);'),
  },
};

const DIRNAME = { 'import.meta.dirname': '__dirname' };
/** Names are kept for JUDGE_TRACE, and shorter ones load no faster. */
const MINIFY = { mangle: false, codegen: { asciiOnly: true } };
const OUTPUT = { format: 'cjs', strict: true, comments: false, minify: MINIFY } as const;

/** The launcher reads a chunk without decoding it, and calls it with its own `require`. */
function asFunction(code: string): string {
  const stray = /\P{ASCII}.{0,40}/u.exec(code);
  if (stray) throw new Error(`A chunk must be ASCII: ${stray[0]}`);
  return `(function(exports,require,module,__dirname){${code}\n})`;
}

/** Writes dist/judge.cjs, and in dist/cli/ the chunks that it loads. Gives the files that went into them. */
export async function bundleCommand(root: string, external: string[]): Promise<string[]> {
  const common: BuildOptions = { cwd: root, platform: 'node', external, plugins: [LEAN_IMPORTS] };
  const { output } = await build({
    ...common,
    input: 'judge/cli/main.ts',
    transform: { define: DIRNAME },
    preserveEntrySignatures: 'allow-extension',
    write: false,
    output: {
      ...OUTPUT,
      codeSplitting: { groups: [{ name: 'main', tags: ['$initial'] }] },
      entryFileNames: 'main.cjs',
      chunkFileNames: '[name].cjs',
      // A chunk runs as a script, which can require modules but not import them.
      dynamicImportInCjs: false,
    },
  });
  const chunks = output.filter((file) => file.type === 'chunk');
  const folder = join(root, 'dist', 'cli');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  for (const { fileName, code } of chunks) writeFileSync(join(folder, fileName), asFunction(code));

  const file = join(root, 'dist', 'judge.cjs');
  const BUILD = JSON.stringify(digest(chunks.map(({ code }) => code).join()));
  await build({
    ...common,
    input: 'judge/cli/launcher.ts',
    transform: { define: { ...DIRNAME, BUILD } },
    treeshake: { moduleSideEffects: false },
    output: { ...OUTPUT, file, postBanner: '#!/usr/bin/env node' },
  });
  chmodSync(file, 0o755);
  return chunks.flatMap(({ moduleIds }) => moduleIds).map((id) => withSlashes(relative(root, id)));
}
