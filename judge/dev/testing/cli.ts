import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';

export const REPOSITORY = join(import.meta.dirname, '..', '..', '..');
export const JUDGE = join(REPOSITORY, 'dist', 'judge.cjs');

/** Writes files below a folder. One that starts with `#!` is made executable. */
export function writeFiles(folder: string, files: Record<string, string | Uint8Array>) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { mode: String(content.slice(0, 2)) === '#!' ? 0o755 : 0o644 });
  }
  return folder;
}

/** A new folder that holds these files, and is removed after the last test. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  return writeFiles(mkdtempSync(join(process.env.JUDGE_TEST_HOME ?? '', 'case-')), files);
}

interface Options {
  env?: Record<string, string | undefined>;
  input?: string | Uint8Array;
}

/** Runs the real `judge` in a folder. The promise is also the subprocess. */
export function judge(cwd: string, args: string[], { env, input }: Options = {}) {
  return execa(process.execPath, [JUDGE, ...args], {
    cwd,
    env,
    input: input ?? '',
    reject: false,
    stripFinalNewline: false,
  });
}

/** `judge run --json`: the exit code, all results, the first result, and that one's first test. */
export async function judgeRun(cwd: string, args: string[], options: Options = {}) {
  const { stdout, stderr, exitCode } = await judge(cwd, ['run', '--json', ...args], options);
  const { results, error } = JSON.parse(stdout);
  return { exitCode, stderr, error, results, result: results[0], test: results[0]?.tests[0] };
}
