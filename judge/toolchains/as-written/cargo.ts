import { copyFileSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileAbove, isFile, listFolder } from '../../files/listing.ts';
import { digest, entriesFolder, SEAL } from '../../files/store.ts';
import { findOnPath, runTool } from '../../process/tools.ts';
import { CompileError, runCompiler } from '../compilation.ts';
import type { Toolchain } from '../toolchain.ts';
import { type Compile, type Retries, withVariables } from './retry.ts';

// A source that needs its Cargo project. Cargo may read anything, so no such build is reused.

interface CargoMetadata {
  workspace_root: string;
  packages: {
    name: string;
    targets: { name: string; kind: string[]; src_path: string }[];
    dependencies: { name: string; path?: string }[];
  }[];
}

/** Keeps the project's libraries between builds. Cargo goes by dates, so the user's own crates are made anew. */
function cargoFolder({ workspace_root: root, packages }: CargoMetadata): string {
  const folder = join(entriesFolder(), `cargo-${digest(root)}`);
  const fingerprints = join(folder, 'release', '.fingerprint');
  const own = packages.flatMap(({ name, dependencies }) => [
    name,
    ...dependencies.flatMap((used) => (used.path ? used.name : [])),
  ]);
  for (const name of listFolder(fingerprints).folders)
    if (own.includes(name.replace(/-\w+$/, '')))
      rmSync(join(fingerprints, name), { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  // The cache is trimmed by this file's date.
  writeFileSync(join(folder, SEAL), '');
  return folder;
}

/** Undefined if Cargo is not installed. */
export async function cargoProject(
  toolchain: Toolchain,
  manifest: string,
): Promise<(CargoMetadata & { cargo: string; rustc: string }) | undefined> {
  const [rustc = ''] = toolchain.compile ?? [];
  const [cargo] = [...findOnPath(join(dirname(rustc), 'cargo')), ...findOnPath('cargo')];
  if (!cargo) return undefined;
  const asked = [cargo, 'metadata', '--offline', '--no-deps', '--format-version=1'];
  const { ok, stdout, stderr } = await runTool(asked, {
    folder: dirname(manifest),
    environment: { RUSTC: rustc },
  });
  if (!ok) throw new CompileError(stderr);
  return { ...JSON.parse(stdout), cargo, rustc };
}

export const cargoRetries: Retries = async (compilation) => {
  const { source, toolchain, out } = compilation;
  const manifest = toolchain.view ? undefined : fileAbove(source.main, 'Cargo.toml');
  const metadata = manifest && (await cargoProject(toolchain, manifest));
  if (!metadata) return [];
  const { cargo, rustc } = metadata;
  const starts = [realpathSync(source.main), join(source.main, 'src', 'main.rs')];
  const [target] = metadata.packages.flatMap(({ name: crate, targets }) =>
    targets.flatMap(({ name, kind: [kind = ''], src_path: path }) =>
      /^(bin|example)$/.test(kind) && isFile(path) && starts.includes(realpathSync(path))
        ? { crate, name, kind }
        : [],
    ),
  );
  if (!target) return [];

  const compile: Compile = async (withCargo) => {
    const [built, lock] = [cargoFolder(metadata), join(metadata.workspace_root, 'Cargo.lock')];
    const isLocked = isFile(lock);
    const words = [
      'build',
      '--release',
      '--offline',
      '--quiet',
      '-p',
      target.crate,
      `--${target.kind}`,
      target.name,
    ];
    try {
      await runCompiler(
        withCargo,
        [cargo, ...words, '--target-dir', built, ...(isLocked ? ['--locked'] : [])],
        { folder: dirname(manifest) },
      );
    } finally {
      if (!isLocked) rmSync(lock, { force: true });
    }
    copyFileSync(
      join(built, 'release', target.kind === 'bin' ? '' : 'examples', target.name),
      join(out, 'main'),
    );
    return { inputs: null };
  };
  const { CARGO_HOME, RUSTUP_HOME } = process.env;
  return [
    {
      assumption: { kind: 'project', file: manifest },
      compilation: withVariables(compilation, { RUSTC: rustc, CARGO_HOME, RUSTUP_HOME }),
      compile,
    },
  ];
};
