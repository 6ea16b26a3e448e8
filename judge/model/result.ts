import type { CaseTally, Difference } from './judging.ts';
import type { Limits } from './limits.ts';
import type { Verdict } from './verdict.ts';

/** A failing case, cut out of its input. */
export interface FailingCase {
  number: number;
  /** Clipped to a few lines. */
  input: string[];
  /** Where a checker ruled, and so no diff is shown: the case's output, and its part of the answer file. */
  output?: string[];
  answer?: string[];
  /** False if the split of the input is only the likeliest one. */
  certain: boolean;
  /** The arguments of the `judge` command that runs it alone. */
  rerun: string[];
}

export interface Exchange {
  from: 'solution' | 'interactor';
  text: string;
}

export interface TestResult {
  name: string;
  set: string;
  verdict: Verdict;
  message: string | null;
  cpuMs: number | null;
  wallMs: number | null;
  memoryMb: number | null;
  limits: Limits;
  cases: CaseTally | null;
  /** The problem's verdict does not hang on it. */
  ignored?: boolean;
  /** Those of the texts that a package looks for which its validator wrote. */
  foundMessages?: string[];
  /** What a checker reported for this test. */
  score?: number;
  scoreMultiplier?: number;
  /** Of the first few failing cases. */
  differences?: Difference[];
  hints?: string[];
  stderr?: string;
  /** A stack trace in the stderr of a run that is no RE, such as that of a thread. */
  trace?: string;
  /** The start of the output, where there is nothing to compare it with. */
  output?: string[];
  /** A kata's time for each call. */
  callMs?: number[];
  /** The end of an interactive run, or of a recorded repeat of it. */
  exchanges?: Exchange[];
  failingCase?: FailingCase;
}

/** `possible` is null where a score has no upper bound. */
export interface SetScore {
  name: string;
  earned: number;
  possible: number | null;
}

export interface Score {
  earned: number;
  possible: number | null;
  sets: SetScore[];
}

export interface BuildReport {
  language: string | null;
  /** Null if nothing had to be built, or the cache had it. */
  wallMs: number | null;
}

export interface SolutionResult {
  problem: string;
  solution: string;
  verdict: Verdict;
  /** Why no test ran: the compiler's words, or what is missing. */
  message: string | null;
  score: Score | null;
  /** False when test data is missing. */
  complete: boolean;
  build: BuildReport | null;
  tests: TestResult[];
}

export function withHint(result: TestResult, hint: string): TestResult {
  return { ...result, hints: [...(result.hints ?? []), hint] };
}

/** The time that the limit is held against: CPU time, or else wall time. 0 for a test that did not run. */
export function judgedMs({ cpuMs, wallMs }: TestResult): number {
  return cpuMs ?? wallMs ?? 0;
}
