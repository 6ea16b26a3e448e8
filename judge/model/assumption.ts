/** What a build took for granted, to take a program as its author wrote it. report/assumptions.ts words each kind. */
export type Assumption =
  | { kind: 'python2' | 'python2-layer' | 'codeforces-javascript' | 'windows-integers' | 'lexical-topic' }
  | { kind: 'older-standard'; standard: string }
  /** Where its modules or headers were found, besides the usual places. */
  | { kind: 'neighbours'; folders: string[] }
  /** `file` is its `Cargo.toml` or `go.mod`. */
  | { kind: 'project'; file: string };
