import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { folderWith, JUDGE, writeFiles } from '../testing/cli.ts';

// Runs the judge with Node for Windows under Wine. .ci/check-windows installs what this needs.

const TOOLS = process.env.JUDGE_WINDOWS_TOOLS ?? '';
export const PREFIX = join(TOOLS, 'prefix');
export const USER_FOLDER = join(PREFIX, 'drive_c', 'users', process.env.USER ?? '');

export const onDriveZ = (path: string) => `Z:${path.replaceAll('/', '\\')}`;
export const GCC = join(TOOLS, 'gcc/Library/mingw-w64/bin');
export const PYTHON = join(TOOLS, 'python');

/** A folder with a space and an accent in its name. */
export function windowsFolder(files: Record<string, string | Uint8Array>) {
  const folder = join(folderWith(), 'mon café');
  mkdirSync(folder);
  return writeFiles(folder, files);
}

interface Options {
  path?: string[];
  env?: Record<string, string>;
}

/** Node for Windows cannot use a Unix pipe, so what it prints goes through files. */
export function startOnWindows(cwd: string, args: string[], { path = [GCC, PYTHON], env }: Options = {}) {
  const streams = folderWith();
  const command = ['wine', join(TOOLS, 'node/node.exe'), onDriveZ(JUDGE), ...args];
  const running = execa('sh', ['-c', 'exec "$@" >"$0/out" 2>"$0/err" </dev/null', streams, ...command], {
    cwd,
    reject: false,
    env: {
      WINEPATH: path.map(onDriveZ).join(';'),
      NODE_PATH: onDriveZ(join(TOOLS, 'node_modules')),
      JUDGE_CACHE: undefined,
      JUDGE_CONFIG: undefined,
      JUDGE_DATA: undefined,
      ...env,
    },
  });
  const read = (name: string) => readFileSync(join(streams, name), 'utf8');
  return {
    running,
    ended: running.then(({ exitCode }) => ({ exitCode, stdout: read('out'), stderr: read('err') })),
  };
}

export function judgeOnWindows(cwd: string, args: string[], options?: Options) {
  return startOnWindows(cwd, args, options).ended;
}

/** `judge run --json`. */
export async function runOnWindows(cwd: string, args: string[], options?: Options) {
  const { stdout, stderr } = await judgeOnWindows(cwd, ['run', '--json', ...args], options);
  if (!stdout.startsWith('{')) throw new Error(stdout + stderr);
  const { results, error } = JSON.parse(stdout);
  if (error) throw new Error(JSON.stringify(error));
  return { results, stderr };
}
