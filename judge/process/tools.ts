import { accessSync, constants } from 'node:fs';
import { delimiter, isAbsolute, join, resolve } from 'node:path';
import { statOf } from '../files/listing.ts';

// Running what is not judged: version managers, git, and programs on the user's own terminal.

export function isExecutable(path: string): boolean {
  const facts = statOf(path);
  if (!facts?.isFile()) return false;
  return process.platform === 'win32' ? /\.(exe|com|cmd|bat)$/i.test(path) : (facts.mode & 0o111) !== 0;
}

/** A program on a `noexec` disk has its run bit, and still may not start. */
export function mayStart(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** Every program of this name on the PATH, in order. */
export function* findOnPath(name: string): Generator<string> {
  const extensions = process.platform === 'win32' ? ['', '.exe', '.cmd', '.bat'] : [''];
  const folders = isAbsolute(name) ? [''] : (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  for (const folder of folders) {
    for (const extension of extensions) {
      const path = join(folder, name + extension);
      if (isExecutable(path)) yield resolve(path);
    }
  }
}

export interface ToolOptions {
  folder?: string;
  /** Added to the user's own environment. */
  environment?: Record<string, string>;
  input?: string;
  timeoutMs?: number;
  signal?: AbortSignal;
}

export interface ToolResult {
  ok: boolean;
  stdout: string;
  stderr: string;
}

export async function runTool(
  [file = '', ...args]: string[],
  options: ToolOptions = {},
): Promise<ToolResult> {
  const { execa } = await import('execa');
  const result = await execa(file, args, {
    cwd: options.folder,
    env: options.environment,
    input: options.input ?? '',
    timeout: options.timeoutMs,
    cancelSignal: options.signal,
    reject: false,
  });
  const hasRun = result.exitCode !== undefined;
  const stderr = result.stderr || (hasRun ? '' : (result.shortMessage ?? ''));
  return { ok: !result.failed, stdout: result.stdout ?? '', stderr };
}

/** Node cannot set resource limits, so a shell does it and then becomes the program. */
export function withStackLimit(command: string[], stackMb: number): string[] {
  if (process.platform === 'win32') return command;
  const raise = `ulimit -s ${Math.floor(stackMb * 1024)} || ulimit -s "$(ulimit -H -s)"`;
  return ['/bin/sh', '-c', `{ ulimit -c 0; ${raise}; } 2>/dev/null; exec "$@"`, 'sh', ...command];
}

/** Runs a program on this terminal, in the user's own folder and environment. */
export async function runAttached(
  [file = '', ...args]: string[],
  environment: Record<string, string>,
  cancelSignal?: AbortSignal,
): Promise<{ exitCode: number | null; signal: string | null }> {
  const { execa } = await import('execa');
  const { exitCode, signal } = await execa(file, args, {
    stdio: 'inherit',
    env: environment,
    cancelSignal,
    reject: false,
  });
  return { exitCode: exitCode ?? null, signal: signal ?? null };
}
