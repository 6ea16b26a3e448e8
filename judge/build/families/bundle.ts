import { readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { assetPath } from '../../assets.ts';
import { isInside, shownPath } from '../../files/places.ts';
import { readText } from '../../files/text.ts';
import { CompileError, compileCommand, type Job, type Product, runCompiler } from '../job.ts';
import { type ImportGraph, importInputs, packageFoldersOf } from './imports.ts';
import { keepsToBuiltIn } from './row-inputs.ts';

// TypeScript and JavaScript are bundled once, so that a run is plain Node with one file to load.

const CHECKER_ENTRY = 'driver';
const NEEDS_MODULE = /Top-level await|"import\.meta"/;
const REQUIRE_IN_MODULE =
  "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);";

/** The program's text, where a driver calls the user's source or esbuild would not know its ending. */
function entryText({ source: { driver }, files }: Job): string | undefined {
  if (!driver) return /\.[cm]?[jt]s$/.test(files.main) ? undefined : readText(files.main);
  const callDriver = `require(${JSON.stringify(assetPath(`build/drivers/${driver.kind}.ts`))}).drive`;
  if (driver.kind === 'checker')
    return `import * as checker from ${JSON.stringify(files.main)};\n${callDriver}(checker);`;
  // A pasted kata exports nothing, so the call has to stand in the same scope.
  const name = driver.functionName;
  const declared = `typeof ${name} === 'function' ? ${name} : undefined`;
  const exported = "typeof module === 'object' ? module.exports : {}";
  return `${readText(files.main)}\n;${callDriver}('${name}', ${declared}, ${exported});`;
}

async function bundle(job: Job, format: 'cjs' | 'esm'): Promise<Product> {
  const { main: source } = job.files;
  const folder = realpathSync(dirname(source));
  const main = format === 'cjs' ? 'main.cjs' : 'main.mjs';
  const inputsFile = join(job.out, 'inputs.json');
  let command = [
    ...compileCommand(job),
    `--format=${format}`,
    `--outfile=${join(job.out, main)}`,
    `--metafile=${inputsFile}`,
    // A file that lies beside the source is not beside the bundle.
    ...['__dirname', 'import.meta.dirname'].map(
      (name) => `--define:${name}=${JSON.stringify(isInside(job.out, source) ? '.' : folder)}`,
    ),
    '--sourcemap=linked',
    '--sources-content=false',
    `--target=node${process.versions.node}`,
    format === 'cjs' ? '--log-override:empty-import-meta=error' : `--banner:js=${REQUIRE_IN_MODULE}`,
  ];
  const entry = entryText(job);
  const input = entry === undefined ? undefined : join(job.executor.folder, 'entry');
  if (input !== undefined) {
    writeFileSync(input, entry ?? '');
    const loader = job.toolchain.language.name === 'typescript' ? 'ts' : 'js';
    const name = job.source.driver?.kind === 'checker' ? CHECKER_ENTRY : source;
    command = [...command.filter((word) => word !== source), `--loader=${loader}`, `--sourcefile=${name}`];
  }
  const driverFiles = input ? [assetPath('.'), ...packageFoldersOf(assetPath('.'))] : [];
  await runCompiler(job, command, { folder, input, reads: [...driverFiles, ...packageFoldersOf(folder)] });

  const { inputs }: { inputs: ImportGraph } = JSON.parse(readFileSync(inputsFile, 'utf8'));
  rmSync(inputsFile);
  const mapFile = join(job.out, `${main}.map`);
  const map: { sources: string[] } = JSON.parse(readFileSync(mapFile, 'utf8'));
  map.sources = map.sources.map((path) => resolve(realpathSync(job.out), decodePath(path)));
  writeFileSync(mapFile, JSON.stringify(map));
  // Without that flag esbuild reads a `tsconfig.json`, which can send an import anywhere.
  const isTraceable = keepsToBuiltIn(job) && command.includes('--tsconfig-raw={}');
  return { main, inputs: isTraceable ? importInputs(inputs, folder, [CHECKER_ENTRY]) : null };
}

function decodePath(url: string): string {
  try {
    return decodeURIComponent(url);
  } catch {
    return url;
  }
}

/** CommonJS starts faster, so a module is made only for a source that needs one. */
export async function buildBundle(job: Job): Promise<Product> {
  try {
    return await bundle(job, 'cjs');
  } catch (error) {
    if (error instanceof CompileError && NEEDS_MODULE.test(error.message)) return bundle(job, 'esm');
    throw error;
  }
}

/** Maps a stack trace after the fact; `--enable-source-maps` would slow every run. */
export function pointAtSource(bundleFile: string, stderr: string): string {
  const position = /(?:file:\/\/)?(?:[A-Z]:)?[/\\][^():\n]*[/\\]main\.[cm]js:(\d+)(?::(\d+))?/g;
  if (!position.test(stderr)) return stderr;
  const map = new SourceMap(JSON.parse(readFileSync(`${bundleFile}.map`, 'utf8')));
  const mapped = stderr.replace(position, (whole, line, column) => {
    const origin = map.findEntry(Number(line) - 1, column ? Number(column) - 1 : 1e6);
    if (!('originalSource' in origin)) return whole;
    const place = `${shownPath(origin.originalSource)}:${origin.originalLine + 1}`;
    return column ? `${place}:${origin.originalColumn + 1}` : place;
  });
  return mapped.replace(/^\s+at .*\bnode:internal\/.*\n?/gm, '');
}
