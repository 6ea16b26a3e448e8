import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { assetPath } from '../assets.ts';
import { buildOwnProgram, type OwnBuild, type OwnProgram, unitArguments } from './own-program.ts';

/** The folders below `supervisor/` that make up each back end. */
const BACK_ENDS = {
  linux: ['common', 'unix', 'procfs', 'linux'],
  posix: ['common', 'unix', 'procfs', 'posix'],
  darwin: ['common', 'unix', 'apple', 'posix'],
  win32: ['common', 'windows'],
};

export type BackEnd = keyof typeof BACK_ENDS;

export const SOURCES = assetPath('process/supervisor');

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

function supervisorFor(backEnd: BackEnd): OwnProgram {
  const files = sourcesOf(backEnd);
  return { name: 'supervisor', folder: SOURCES, files, libraries: backEnd === 'win32' ? ['-lpsapi'] : [] };
}

/** To build it in one step, with a compiler that starts in SOURCES. */
export function compilerArguments(backEnd: BackEnd, executable: string): string[] {
  const { files, libraries = [] } = supervisorFor(backEnd);
  return [...unitArguments(files), '-o', executable, ...libraries];
}

export async function buildSupervisor(onBuild?: () => void): Promise<OwnBuild> {
  const backEnd = chosenBackEnd();
  if (!backEnd) return { executable: null, reason: 'The supervisor runs on Linux, macOS and Windows only' };
  return buildOwnProgram(supervisorFor(backEnd), onBuild);
}
