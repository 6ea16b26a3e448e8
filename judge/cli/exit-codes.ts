import type { SolutionResult } from '../model/result.ts';
import { decidingTests, isFailure } from '../model/verdict.ts';

export const EXIT = {
  accepted: 0,
  failed: 1,
  usage: 2,
  noFairVerdict: 3,
  interrupted: 130,
  /** As for any program that SIGPIPE ends, in `judge run | head`. */
  readerGone: 141,
} as const;

/** A failure is a fair verdict even where other test data is missing; beside a judge error it is not. */
export function exitCodeOf(results: SolutionResult[]): number {
  const verdicts = results.flatMap((result) =>
    [result, ...decidingTests(result.tests)].map(({ verdict }) => verdict),
  );
  if (verdicts.includes('JE')) return EXIT.noFairVerdict;
  if (verdicts.some(isFailure)) return EXIT.failed;
  return verdicts.includes('SK') ? EXIT.noFairVerdict : EXIT.accepted;
}
