import { asJudgeError, causeOf, isSystemError } from '../files/failures.ts';
import { Interrupted, JudgeError, UsageError } from '../model/errors.ts';
import { messageOf } from '../report/advice.ts';
import { escapeControls } from '../report/escape.ts';
import { COMMANDS } from './commands.ts';
import { EXIT } from './exit-codes.ts';
import { clearStatusLines, printFailureJson, screenFor } from './output.ts';
import { quickParse } from './quick-parse.ts';

async function dispatch(args: string[], signal: AbortSignal): Promise<number> {
  // yargs' completion script asks with this flag, and nobody wants to wait at a Tab.
  if (args[0] === '--get-yargs-completions') return (await import('./completion.ts')).complete(args.slice(2));
  const command = (await COMMANDS.get(args[0] ?? '')?.load())?.command;
  const parsed = command && quickParse(command, args.slice(1));
  const chosen =
    command && parsed ? { command, parsed } : await (await import('./full-parse.ts')).fullParse(args);
  return chosen ? chosen.command.run({ ...chosen.parsed, signal }) : EXIT.accepted;
}

function explain(error: unknown): JudgeError {
  const detail = error instanceof Error ? (process.env.JUDGE_TRACE ? error.stack : error.message) : error;
  return (
    asJudgeError(error) ??
    new JudgeError(`jamjudge failed: ${detail}\nThis is a bug. JUDGE_TRACE=1 shows where.`)
  );
}

function reportFailure(error: unknown, wantsJson: boolean): number {
  const failure = explain(error);
  const message = messageOf(failure);
  clearStatusLines();
  screenFor(true).print(escapeControls(message));
  if (wantsJson) printFailureJson(message);
  if (failure instanceof Interrupted) return EXIT.interrupted;
  return failure instanceof UsageError ? EXIT.usage : EXIT.noFairVerdict;
}

/** Runs one command line and sets the exit code. */
export async function main(args: string[]): Promise<void> {
  const cancel = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    // A second signal does not wait; the supervisors still clean up.
    process.on(name, () => (cancel.signal.aborted ? process.exit(EXIT.interrupted) : cancel.abort()));
  }
  let lostOutputCode: number | undefined;
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error) => {
    const isClosedPipe = isSystemError(error) && error.code === 'EPIPE';
    if (!isClosedPipe && !lostOutputCode)
      process.stderr.write(`Cannot write the report: ${causeOf(error)}.\n`);
    process.exitCode = lostOutputCode = isClosedPipe ? EXIT.readerGone : EXIT.noFairVerdict;
    cancel.abort();
  });

  const ownArgs = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const code = await dispatch(args, cancel.signal).catch(
    (error) => lostOutputCode ?? reportFailure(error, ownArgs.includes('--json')),
  );
  clearStatusLines();
  process.exitCode = lostOutputCode ?? code;
}
