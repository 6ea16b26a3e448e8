import type { SolutionResult, TestResult } from '../result.ts';
import type { Clock } from './clock.ts';

/** In a round's folder. It names the round, which is kept in the data folder. */
export const ROUND_MARKER = '.round';

export interface RoundSet {
  name: string;
  points: number;
  /** It is judged only once the round is over. */
  isHidden: boolean;
  isMissing: boolean;
}

export interface RoundProblem {
  /** `a`, `b`, … */
  label: string;
  title: string;
  /** In the archive. */
  path: string;
  /** On this machine. */
  folder: string;
  isInteractive: boolean;
  arePointsAssumed: boolean;
  sets: RoundSet[];
}

/** How a submission did on one test set. `test` is its first failure, or else its last test. */
export interface SetResult extends Pick<SolutionResult, 'verdict' | 'message'> {
  test: TestResult | null;
}

export interface Submission {
  number: number;
  label: string;
  /** The copy that is kept, and judged. */
  source: string;
  language?: string | undefined;
  /** On the round's clock. Null after the end, when it no longer counts. */
  atMs: number | null;
  /** By the set's name. */
  results: Record<string, SetResult>;
}

/** One sitting of a round of Google's archive. */
export interface Round {
  id: string;
  /** In the archive: `codejam/2019/qualification_round`. */
  path: string;
  title: string;
  /** Where the contestant's files were put. */
  folder: string;
  startedAt: string;
  clock: Clock;
  problems: RoundProblem[];
  submissions: Submission[];
}

/** The problem that `a`, `A.java`, `a2.cpp` or `a-fast.py` is named after. */
export function problemOfFile({ problems }: Round, name: string): RoundProblem | undefined {
  const letter = /^[a-z](?![a-z])/.exec(name.toLowerCase())?.[0];
  return problems.find(({ label }) => label === letter);
}
