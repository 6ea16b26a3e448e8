import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assetPath } from '../assets.ts';
import { addEntry, digest, findEntry } from '../files/store.ts';
import { findOnPath, runTool } from './tools.ts';

export type SupervisorBuild = { executable: string } | { executable: null; reason: string };

class NotCompiled extends Error {}

function findCompiler(): string | undefined {
  return ['cc', 'gcc', 'clang'].flatMap((name) => [...findOnPath(name)])[0];
}

/** Compiles the supervisor into the cache on first use. JUDGE_SUPERVISOR_FLAGS adds compiler flags. */
export async function buildSupervisor(onBuild?: () => void): Promise<SupervisorBuild> {
  if (process.platform !== 'linux') return { executable: null, reason: 'The supervisor runs on Linux only' };
  const folder = assetPath('process/supervisor');
  const files = readdirSync(folder).map((name) => join(folder, name));
  const flags = ['-O1', '-Wall', '-Wextra', ...(process.env.JUDGE_SUPERVISOR_FLAGS?.match(/\S+/g) ?? [])];
  const sources = files.map((file) => readFileSync(file, 'latin1'));
  const key = `supervisor-${digest([process.arch, ...flags, ...sources].join('\0'))}`;
  const cached = findEntry(key);
  if (cached) return { executable: join(cached, 'supervisor') };

  const compiler = findCompiler();
  if (!compiler) return { executable: null, reason: 'No C compiler was found to build the supervisor' };
  onBuild?.();
  try {
    const entry = await addEntry(key, async (draft) => {
      const units = files.filter((file) => file.endsWith('.c'));
      const command = [compiler, ...flags, ...units, '-o', join(draft, 'supervisor')];
      const { ok, stderr } = await runTool(command, { environment: { TMPDIR: draft } });
      if (!ok) throw new NotCompiled(/.*error.*/.exec(stderr)?.[0] ?? stderr);
    });
    return { executable: join(entry, 'supervisor') };
  } catch (error) {
    if (!(error instanceof NotCompiled)) throw error;
    return { executable: null, reason: `${compiler} could not build the supervisor (${error.message})` };
  }
}
