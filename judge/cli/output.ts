import { jsonDocument } from '../report/json.ts';
import { Screen } from '../report/terminal/screen.ts';

const screens = new Map<'stdout' | 'stderr', Screen>();

/** Where a command talks: stdout, or stderr when stdout is kept for JSON or for another program. */
export function screenFor(keepStdoutFree: boolean | undefined): Screen {
  const name = keepStdoutFree ? 'stderr' : 'stdout';
  const screen = screens.get(name) ?? new Screen(process[name]);
  screens.set(name, screen);
  return screen;
}

export function clearStatusLines(): void {
  for (const screen of screens.values()) screen.status('');
}

export function printJson(content: object): void {
  clearStatusLines();
  process.stdout.write(jsonDocument(content));
}

let finishedWork = (): object => ({});

/** Says what a command has finished so far, for its document to hold if it is cut short. */
export function keepOnFailure(finished: () => object): void {
  finishedWork = finished;
}

export function printFailureJson(error: string): void {
  printJson({ results: [], ...finishedWork(), error });
}
