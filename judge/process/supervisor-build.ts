import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assetPath } from '../assets.ts';
import { addEntry, digest, findEntry } from '../files/store.ts';
import { findOnPath, runTool } from './tools.ts';

export type SupervisorBuild = { executable: string } | { executable: null; reason: string };

/** The folders below `supervisor/` that make up each back end. */
const BACK_ENDS = {
  linux: ['common', 'unix', 'procfs', 'linux'],
  posix: ['common', 'unix', 'procfs', 'posix'],
  darwin: ['common', 'unix', 'apple', 'posix'],
  win32: ['common', 'windows'],
};

export type BackEnd = keyof typeof BACK_ENDS;

export const SOURCES = assetPath('process/supervisor');
const FILE_NAME = process.platform === 'win32' ? 'supervisor.exe' : 'supervisor';

class NotCompiled extends Error {}

/** JUDGE_SUPERVISOR=posix runs on Linux what macOS runs, but for the few calls that are Apple's. */
export function chosenBackEnd(): BackEnd | undefined {
  const { platform } = process;
  if (platform === 'linux') return process.env.JUDGE_SUPERVISOR === 'posix' ? 'posix' : 'linux';
  return platform === 'darwin' || platform === 'win32' ? platform : undefined;
}

export function sourcesOf(backEnd: BackEnd): string[] {
  return BACK_ENDS[backEnd].flatMap((folder) =>
    readdirSync(join(SOURCES, folder)).map((file) => `${folder}/${file}`),
  );
}

/** For a compiler that starts in SOURCES. All files make one unit, as reading the system's headers once for each takes several times as long. */
export function compilerArguments(backEnd: BackEnd, executable: string): string[] {
  const [first = '', ...others] = sourcesOf(backEnd).filter((file) => file.endsWith('.c'));
  const units = [...others.flatMap((file) => ['-include', file]), first];
  return ['-O1', '-Wall', '-Wextra', ...units, '-o', executable, ...(backEnd === 'win32' ? ['-lpsapi'] : [])];
}

function findCompiler(): string | undefined {
  return ['cc', 'gcc', 'clang'].flatMap((name) => [...findOnPath(name)])[0];
}

/** Compiles the supervisor into the cache on first use. JUDGE_SUPERVISOR_FLAGS adds compiler flags. */
export async function buildSupervisor(onBuild?: () => void): Promise<SupervisorBuild> {
  const backEnd = chosenBackEnd();
  if (!backEnd) return { executable: null, reason: 'The supervisor runs on Linux, macOS and Windows only' };
  const flags = process.env.JUDGE_SUPERVISOR_FLAGS?.match(/\S+/g) ?? [];
  const sources = sourcesOf(backEnd).map((file) => readFileSync(join(SOURCES, file), 'latin1'));
  const key = `supervisor-${digest([process.arch, ...flags, ...sources].join('\0'))}`;
  const cached = findEntry(key);
  if (cached) return { executable: join(cached, FILE_NAME) };

  const compiler = findCompiler();
  if (!compiler) return { executable: null, reason: 'No C compiler was found to build the supervisor' };
  onBuild?.();
  try {
    const entry = await addEntry(key, async (draft) => {
      const command = [compiler, ...compilerArguments(backEnd, join(draft, FILE_NAME)), ...flags];
      const { ok, stderr } = await runTool(command, { folder: SOURCES, environment: { TMPDIR: draft } });
      if (!ok) throw new NotCompiled(/.*(\berror\b|undefined reference).*/.exec(stderr)?.[0] ?? stderr);
    });
    return { executable: join(entry, FILE_NAME) };
  } catch (error) {
    if (!(error instanceof NotCompiled)) throw error;
    return { executable: null, reason: `${compiler} could not build the supervisor (${error.message})` };
  }
}
