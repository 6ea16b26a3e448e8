import { openPool } from '../../process/pool.ts';
import { NoSandbox } from '../../process/sandbox/set-up.ts';
import { skipBecause } from './skipping.ts';

/** For `test.skipIf`: bubblewrap is missing or cannot run here. */
export async function lacksSandbox() {
  try {
    await (await openPool({ sandbox: true }, () => {})).close();
    return false;
  } catch (error) {
    if (!(error instanceof NoSandbox)) throw error;
    return skipBecause(error.reason);
  }
}
