import { openPool } from '../process/pool.ts';
import { NoSandbox } from '../process/sandbox/set-up.ts';

/** For `test.skipIf`: bubblewrap is missing or cannot run here. It says why. */
export async function lacksSandbox() {
  try {
    await (await openPool({ sandbox: true }, () => {})).close();
    return false;
  } catch (error) {
    if (!(error instanceof NoSandbox)) throw error;
    console.warn(`Skipping the sandbox's tests: ${error.reason}`);
    return true;
  }
}
