import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { join } from 'node:path';
import { draftPath, isRunning } from '../files/atomic.ts';
import { isSystemError } from '../files/failures.ts';
import { listFolder, statOf } from '../files/listing.ts';
import { cacheFolder } from '../files/places.ts';
import { renamePatiently } from '../files/rename.ts';

// Work that outlives a command. One process does it at a time, and gives way to what any judge's user waits for.

/** The tests of one run follow each other more closely than this. */
const QUIET_MS = 200;
const MARK = /^(\d+)-\d+\.(\w+)$/;

/** A timed run must not be disturbed. A build is only slowed down, on cores that share a processor. */
export type Foreground = 'run' | 'build';

let marks = 0;
/** The folder that names the process which this one started last. */
let ownHolder: string | undefined;

export const backgroundFolder = () => join(cacheFolder(), 'background');
/** It exists only while background work goes on, and holds a file for each run or build in the foreground. */
export const turnFolder = () => join(backgroundFolder(), 'turn');

/** A judge that cannot write to the cache, or finds the turn just ended, goes on without. */
export function ifPossible(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return false;
  }
}

export function inForeground<Result>(kind: Foreground, work: () => Promise<Result>): Promise<Result> {
  if (!existsSync(turnFolder())) return work();
  const mark = join(turnFolder(), `${process.pid}-${++marks}.${kind}`);
  ifPossible(() => writeFileSync(mark, ''));
  return work().finally(() => ifPossible(() => rmSync(mark)));
}

/** The most urgent thing that any judge is doing. */
export function foregroundWork(): Foreground | undefined {
  const kinds = listFolder(turnFolder()).files.flatMap((name) => {
    const [, pid, kind] = MARK.exec(name) ?? [];
    return pid && isRunning(Number(pid)) ? kind : [];
  });
  const quietMs = Date.now() - (statOf(turnFolder())?.mtimeMs ?? 0);
  if (kinds.includes('run') || Math.abs(quietMs) < QUIET_MS) return 'run';
  return kinds.includes('build') ? 'build' : undefined;
}

function isTurnAbandoned(): boolean {
  const holder = listFolder(turnFolder()).folders[0];
  const ageMs = Date.now() - (statOf(turnFolder())?.mtimeMs ?? 0);
  return holder === undefined ? ageMs > 60_000 : !isRunning(Number(holder));
}

/** Starts a Node script at the lowest priority, unless one is at work. The script ends with `endTurn`. */
export function startInBackground(script: string): void {
  ifPossible(() => {
    if (isTurnAbandoned()) endTurn();
    mkdirSync(turnFolder());
    const options = { cwd: backgroundFolder(), detached: true, stdio: 'ignore', windowsHide: true } as const;
    const env = { ...process.env, JUDGE_CACHE: cacheFolder() };
    const child = spawn(process.execPath, [script], { ...options, env }).on('error', endTurn);
    child.unref();
    if (child.pid === undefined) return;
    ownHolder = join(turnFolder(), `${child.pid}`);
    mkdirSync(ownHolder);
    setPriority(child.pid, constants.priority.PRIORITY_LOW);
  });
}

/** Ends the background work that this process started. A later judge takes up what is left. */
export function stopBackgroundWork(): void {
  if (ownHolder && existsSync(ownHolder)) endTurn();
}

/** The folder is moved away first, since a judge's mark would keep it from being removed. */
export function endTurn(): void {
  if (!existsSync(turnFolder())) return;
  ifPossible(() => {
    const ended = draftPath(backgroundFolder());
    renamePatiently(turnFolder(), ended);
    rmSync(ended, { recursive: true, force: true });
  });
}
