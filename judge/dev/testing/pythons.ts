import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { onTestFinished } from 'vitest';

/** Looks behind a version manager's shim, which is slow and may have no such version to offer. */
function find(command) {
  const found = execaSync(command, ['-c', 'import sys; print(sys.executable)'], { reject: false });
  return found.failed ? undefined : found.stdout;
}

export const python3 = find('python3');
export const python2 = find(process.env.PYTHON2 ?? 'python2');

/** Runs without PYTHONUNBUFFERED and its like, which would hide faults. */
export function run(command, args, options) {
  return execaSync(command, args, {
    reject: false,
    extendEnv: false,
    env: { PATH: process.env.PATH },
    ...options,
  });
}

export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'judge-google-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
