import type { SolutionResult } from './result.ts';

export interface SolveResult {
  /** Its one test is SK if the output was written, as nothing tells whether that is right. */
  result: SolutionResult;
  /** The file that was written. */
  output: string | null;
  /** How many the output has, where they could be counted. */
  cases: number | null;
  /** The number of runs that the output was put together from. */
  parts: number;
  wallMs: number;
}
