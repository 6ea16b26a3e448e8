import type { Diagnostic } from './diagnostic.ts';

/** The way out of a refusal, a note or a finding, where that names a flag. report/advice.ts words each kind. */
export type Advice =
  | Diagnostic
  | {
      kind:
        | 'set-time-limit'
        | 'new-own'
        | 'choose-set'
        | 'judge-saved-set'
        | 'name-language'
        | 'name-checker';
    }
  | { kind: 'get-catalogue' | 'get-archive' | 'allow-download' | 'list-archive' | 'get-all' | 'name-archive' }
  | {
      kind:
        | 'name-function'
        | 'name-generator'
        | 'name-trusted'
        | 'use-wall-time'
        | 'replace-it'
        | 'type-answer';
    }
  | { kind: 'name-stress-programs' | 'solve-afresh' }
  | { kind: 'trust-submissions' | 'save-grading' | 'start-worker' }
  | { kind: 'free-submit-port' | 'other-folder' | 'resume-round' }
  | { kind: 'debug-elsewhere' }
  | { kind: 'name-output' | 'replace-tests' | 'grade-here' }
  | { kind: 'choose-problem'; labels: string[] }
  | { kind: 'choose-test'; names: string[] }
  | { kind: 'name-test' | 'save-timing'; name: string }
  /** Without a `problem`, no solution is trusted to write it. */
  | { kind: 'write-answers'; path: string; problem?: string }
  | { kind: 'use-program'; role: 'checker' | 'interactor'; file: string }
  | { kind: 'other-port'; ports: number[] };
