import { InputError } from '../../_kit/input.ts';

/** Runs a program's work. Wrong usage and files that cannot be used end it with a message and status 2. */
export function runCommand(work: () => Promise<void>): void {
  process.once('SIGINT', () => process.exit(130));
  process.once('SIGTERM', () => process.exit(143));
  process.once('SIGHUP', () => process.exit(129));
  work().catch((error: unknown) => {
    if (error instanceof InputError) console.error(error.message);
    else if (error instanceof Error && 'syscall' in error) {
      console.error(`${error.message}\nCheck the path, its permissions and the space left on the disk.`);
    } else throw error;
    process.exitCode = 2;
  });
}
