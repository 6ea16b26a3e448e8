import type { Diagnostic } from './diagnostic.ts';

/** The way out of a refusal or a note, where that names a flag. report/advice.ts words each kind. */
export type Advice = Diagnostic | { kind: 'set-time-limit' } | { kind: 'choose-test'; names: string[] };
