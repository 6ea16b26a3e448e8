import type { TestResult } from '../result.ts';
import type { Verdict } from '../verdict.ts';

/** What a package asks of the verdicts of one of its solutions. */
export interface Requirement {
  /** Every test gets one of these. */
  permitted?: readonly Verdict[];
  /** At least one test gets one of these. */
  required?: readonly Verdict[];
}

/** How `tests` depart from the requirement, if they do. A test that was not judged breaks no rule. */
export function verdictBreach(
  { permitted, required }: Requirement,
  tests: readonly TestResult[],
): string | undefined {
  const stray = permitted && tests.find(({ verdict }) => verdict !== 'SK' && !permitted.includes(verdict));
  if (stray) return `gets ${stray.verdict} on ${stray.name}`;
  if (!required || tests.some(({ verdict }) => required.includes(verdict))) return undefined;
  return `gets ${required.join(' or ')} on no test`;
}
