import type { Advice } from './advice.ts';

/** A failure that the user can act on. Its message names the cause and the way out; no stack is shown. */
export class JudgeError extends Error {
  readonly advice: Advice | undefined;

  constructor(message?: string, advice?: Advice) {
    super(message);
    this.advice = advice;
  }
}

/** Wrong usage, or a problem or file that cannot be read. */
export class UsageError extends JudgeError {}

/** No fair verdict is possible here: a toolchain, test data or the disk is lacking. */
export class UnavailableError extends JudgeError {}

/** The work was cancelled, by Ctrl-C or by the caller's signal. */
export class Interrupted extends JudgeError {
  constructor() {
    super('Interrupted.');
  }
}

/** For a promise's `catch`: an error of this kind gives undefined, and any other is thrown on. */
export function ignoring(kind: new () => Error): (error: unknown) => undefined {
  return (error) => {
    if (!(error instanceof kind)) throw error;
  };
}
