import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { assetPath } from '../assets.ts';
import { realPathOf, statOf } from '../files/listing.ts';
import { readMemo, writeMemo } from '../files/memos.ts';
import { currentFolder, foldersUpFrom } from '../files/places.ts';
import { UnavailableError } from '../model/errors.ts';
import { getOrCreate } from '../model/maps.ts';
import type { Language } from '../model/program.ts';
import { findOnPath, isExecutable, runTool, type ToolResult } from '../process/tools.ts';
import { behindStandIn, mayStandIn } from './systems/stand-ins.ts';

/** A language whose commands start with the real path of their tool. */
export interface Toolchain {
  language: Language;
  compile: string[] | undefined;
  run: string[];
  /** Changes when a tool is upgraded. */
  identity: string;
  /** In the sandbox: what one program's build and its runs may read, beyond the system's own files. */
  view?: {
    compiling: string[];
    running: string[];
    /** The files that the program names and may not see, by the name as it is written. */
    hidden: Map<string, string>;
  };
}

const [OLDEST_VERSION, NEWEST_VERSION] = [10, 24];

const VERSION_FILES = [
  '.python-version',
  '.ruby-version',
  '.java-version',
  '.go-version',
  '.perl-version',
  '.tool-versions',
  'mise.toml',
  '.mise.toml',
  'rust-toolchain',
  'rust-toolchain.toml',
];

/** The version manager that `path` is a shim of. All of them answer `MANAGER which NAME`. */
function managerOf(path: string): string | undefined {
  const folder = dirname(path);
  if (basename(folder) === 'shims') {
    const name = basename(dirname(folder)).replace(/^\./, '');
    return [...findOnPath(join(folder, '..', 'bin', name)), ...findOnPath(name)][0];
  }
  const [rustup] = findOnPath(join(folder, 'rustup'));
  return rustup && statOf(rustup)?.ino === statOf(path)?.ino ? rustup : undefined;
}

/** All that a manager's choice of version hangs on. */
function selectionOf(shim: string): string {
  const settings = [
    ...foldersUpFrom(currentFolder()).flatMap((folder) => VERSION_FILES.map((name) => join(folder, name))),
    join(dirname(shim), '..', 'version'),
    join(dirname(shim), '..', 'versions'),
    join(homedir(), '.tool-versions'),
    join(homedir(), '.config/mise/config.toml'),
    join(process.env.RUSTUP_HOME ?? join(homedir(), '.rustup'), 'settings.toml'),
  ];
  const changedAt = settings.flatMap((path) => (statOf(path) ? [[path, statOf(path)?.mtimeMs]] : []));
  const variables = Object.entries(process.env).filter(([name]) =>
    /_VERSION$|^RUSTUP_|^PY_PYTHON|^(VIRTUAL_ENV|PATH)$/.test(name),
  );
  return JSON.stringify([shim, changedAt, variables]);
}

/** Every program of a package or a class needs the same answer at once. */
const beingAsked = new Map<string, Promise<ToolResult>>();

/** A shim costs up to 100 ms a start, which would count as the solution's time. */
async function behindShim(path: string): Promise<string | undefined> {
  if (process.platform !== 'linux' && mayStandIn(path)) return behindStandIn(path, selectionOf(path));
  const manager = managerOf(path);
  if (!manager) return path;
  const question = selectionOf(path);
  const known = readMemo(question);
  if (known === '' || (known && isExecutable(known))) return known || undefined;
  const command = [manager, 'which', basename(path, '.exe')];
  const { stdout } = await getOrCreate(beingAsked, question, () =>
    runTool(command, { folder: currentFolder(), timeoutMs: 30_000 }).finally(() =>
      beingAsked.delete(question),
    ),
  );
  const real = isExecutable(stdout.trim()) ? stdout.trim() : '';
  writeMemo(question, real);
  return real || undefined;
}

/** esbuild's own binary starts in a tenth of the time that its JavaScript wrapper takes. */
function findEsbuild(): string | undefined {
  const name = `@esbuild/${process.platform}-${process.arch}`;
  const file = process.platform === 'win32' ? 'esbuild.exe' : 'bin/esbuild';
  try {
    return createRequire(createRequire(assetPath('index.ts')).resolve('esbuild')).resolve(`${name}/${file}`);
  } catch {
    return undefined;
  }
}

/** `g++-*` stands for `g++-14` and the like, the newest first. */
function withVersions(name: string): string[] {
  if (!name.endsWith('-*')) return [name];
  return Array.from({ length: NEWEST_VERSION - OLDEST_VERSION + 1 }, (_, age) =>
    name.replace('*', String(NEWEST_VERSION - age)),
  );
}

async function findTool(word: string): Promise<string | undefined> {
  if (word === '{node}') return process.execPath;
  if (word === '{esbuild}') return findEsbuild();
  for (const name of word.split('|').flatMap(withVersions)) {
    for (const path of findOnPath(name)) {
      const real = basename(realPathOf(path) ?? path) === 'ccache' ? undefined : await behindShim(path);
      // Plain `pypy` is PyPy 2, unless it is a link to PyPy 3.
      if (real && !(name === 'pypy' && basename(realPathOf(real) ?? real).startsWith('pypy3'))) return real;
    }
  }
  return undefined;
}

/** Throws an `UnavailableError` that names the missing tool. */
export async function findToolchain(language: Language): Promise<Toolchain> {
  const found = new Map<string, string>();
  const locate = async ([word = '', ...args]: string[]) => {
    if (/\{(out|source)\}/.test(word)) return [word, ...args];
    const tool = found.get(word) ?? (await findTool(word));
    if (!tool) {
      const names = word.replace(/[{}]/g, '').replaceAll('|', ' or ');
      throw new UnavailableError(
        `${language.label} needs ${names}, which was not found: ${language.install}`,
      );
    }
    found.set(word, tool);
    return [tool, ...args];
  };
  const compile = language.compile && (await locate(language.compile));
  const run = await locate(language.run);
  const identity = JSON.stringify(
    [...found.values()].map((tool) => [realPathOf(tool) ?? tool, statOf(tool)?.size, statOf(tool)?.mtimeMs]),
  );
  if (!compile || !['win32', 'darwin'].includes(process.platform))
    return { language, compile, run, identity };
  const { fitToSystem } = await import('./systems/compilers.ts');
  return { language, compile: await fitToSystem(compile, identity), run, identity };
}

/** The first of `languages` that is installed. */
export async function firstToolchain([language, ...others]: [Language, ...Language[]]): Promise<Toolchain> {
  try {
    return await findToolchain(language);
  } catch (error) {
    const [next, ...rest] = others;
    if (!(error instanceof UnavailableError) || !next) throw error;
    return firstToolchain([next, ...rest]);
  }
}
