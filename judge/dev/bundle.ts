import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import manifest from '../../package.json' with { type: 'json' };
import { bundleCommand } from './bundle-command.ts';

const ROOT = join(import.meta.dirname, '..', '..');
const DIST = join(ROOT, 'dist');

/** Installed for the drivers, which are built from source, and for the library's types. The bundle loads them faster. */
const ALSO_BUNDLED = ['@exodus/bytes', 'valibot'];
/** `dependencies` are loaded as they are, and every other library is bundled. */
const INSTALLED = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }).filter(
  (name) => !ALSO_BUNDLED.includes(name),
);

const TARGET = 'node20.19';

const COMMON_JS: BuildOptions = {
  absWorkingDir: ROOT,
  bundle: true,
  platform: 'node',
  target: TARGET,
  format: 'cjs',
  external: INSTALLED,
  metafile: true,
  define: { 'import.meta.dirname': '__dirname' },
};

/** A kata uses neither Mocha's reporters nor its debug log, and loading them would take a tenth of its run. */
const QUIET_MOCHA: Plugin = {
  name: 'quiet-mocha',
  setup({ onLoad }) {
    onLoad({ filter: /mocha.lib.reporters.index\.js$/ }, () => ({ contents: '' }));
    onLoad({ filter: /debug.src.index\.js$/ }, () => ({ contents: 'module.exports = () => () => {};' }));
  },
};

/** Jest and Vitest keep their matchers under one global name, and a kata may use both. */
const VITEST_APART: Plugin = {
  name: 'vitest-apart',
  setup({ onLoad }) {
    onLoad({ filter: /@vitest.expect.dist.index\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace('jest-matchers-object', 'vitest-matchers-object'),
    }));
  },
};

/** Bundled code must ship with its licence. */
function writeLicences(bundledFiles: string[]): void {
  const folders = new Set(
    bundledFiles.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
  );
  const licences = [...folders].sort().flatMap((folder) =>
    readdirSync(join(ROOT, folder))
      .filter((name) => /^licen[cs]e/i.test(name))
      .map(
        (name) => `# ${folder.split('node_modules/').at(-1)}\n\n${readFileSync(join(ROOT, folder, name))}`,
      ),
  );
  writeFileSync(join(DIST, 'LICENSES.md'), licences.join('\n'));
}

/** Writes the `judge` executable, the bundles that it runs, and the library. */
export async function bundle(): Promise<void> {
  mkdirSync(DIST, { recursive: true });
  const inputs = await bundleCommand(ROOT, INSTALLED);
  // What a kata or a LeetCode solution in JavaScript runs on. The judge itself never loads these.
  const { metafile } = await build({
    ...COMMON_JS,
    entryPoints: {
      'kata-mocha': 'judge/katas/runners/javascript/main.ts',
      'kata-jest': 'judge/katas/runners/javascript/jest-expect.ts',
      'kata-vitest': 'judge/katas/runners/javascript/vitest-expect.ts',
      'site-structures': 'judge/functions/languages/javascript/structures.ts',
      'kata-lodash': 'lodash/lodash.min.js',
    },
    outdir: DIST,
    outExtension: { '.js': '.cjs' },
    external: ['*/parallel-buffered-runner'],
    plugins: [QUIET_MOCHA, VITEST_APART],
    minifyWhitespace: true,
    minifySyntax: true,
    logLevel: 'error',
  });
  writeLicences([...inputs, ...Object.keys(metafile?.inputs ?? {})]);
  await build({
    ...COMMON_JS,
    entryPoints: ['judge/toolchains/precompiled/main.ts'],
    outfile: join(DIST, 'precompile.cjs'),
  });
  await build({
    ...COMMON_JS,
    format: 'esm',
    define: {},
    // Bundled CommonJS libraries require Node's own modules.
    banner: {
      js: "import { createRequire as requireAt } from 'node:module'; const require = requireAt(import.meta.url);",
    },
    entryPoints: ['judge/index.ts'],
    outfile: join(DIST, 'index.js'),
  });
}
