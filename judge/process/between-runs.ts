import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { withLf } from '../files/decode.ts';
import { foregroundWork, ifPossible, turnFolder } from './background.ts';

// The supervisor is not used here, as its wall limit would run on while the tool stands still.

const LOOK_EVERY_MS = 10;
/** After this it runs beside the builds, since a series of them gains more by what is precompiled. */
const WAITS_FOR_BUILDS_MS = 8000;
const CAN_PAUSE = process.platform !== 'win32';

/** Ends the group when this process does. A stopped tool would otherwise stay for ever after a kill. */
function guard(group: number) {
  return spawn('/bin/sh', ['-c', `read _; kill -KILL -${group}`], { detached: true, stdio: 'pipe' });
}

/** Runs a tool of the background process, and gives its stderr. It is undefined if the tool fails or takes over `timeMs`. */
export async function runBetweenRuns(
  [file = '', ...args]: string[],
  env: Record<string, string>,
  timeMs: number,
): Promise<string | undefined> {
  const tool = spawn(file, args, {
    env,
    detached: CAN_PAUSE,
    stdio: ['ignore', 'ignore', 'pipe'],
    windowsHide: true,
  });
  await once(tool, 'spawn');
  const group = tool.pid ?? Number.NaN;
  const send = (signal: NodeJS.Signals) => ifPossible(() => process.kill(CAN_PAUSE ? -group : group, signal));
  const guarding = CAN_PAUSE ? guard(group) : undefined;
  let [isPaused, spentMs, waitedMs] = [false, 0, 0];
  const mustPause = () => {
    const work = foregroundWork();
    if (work === 'build') waitedMs += LOOK_EVERY_MS;
    return work === 'run' || (work === 'build' && waitedMs < WAITS_FOR_BUILDS_MS);
  };
  const looking = setInterval(() => {
    if (!isPaused) spentMs += LOOK_EVERY_MS;
    // The turn is gone once the work was stopped, or the cache cleared.
    if (spentMs > timeMs || !existsSync(turnFolder())) send('SIGKILL');
    else if (CAN_PAUSE && isPaused !== mustPause()) {
      isPaused = !isPaused;
      send(isPaused ? 'SIGSTOP' : 'SIGCONT');
    }
  }, LOOK_EVERY_MS);
  const [said, [exitCode]] = await Promise.all([text(tool.stderr), once(tool, 'exit')]);
  clearInterval(looking);
  guarding?.kill('SIGKILL');
  return exitCode === 0 ? withLf(said) : undefined;
}
