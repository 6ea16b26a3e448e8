export const VERDICTS = ['AC', 'WA', 'TLE', 'MLE', 'OLE', 'RE', 'CE', 'JE', 'SK'] as const;

export type Verdict = (typeof VERDICTS)[number];

export const VERDICT_NAMES: Record<Verdict, string> = {
  AC: 'accepted',
  WA: 'wrong answer',
  TLE: 'time limit exceeded',
  MLE: 'memory limit exceeded',
  OLE: 'output limit exceeded',
  RE: 'runtime error',
  CE: 'compile error',
  JE: 'judge error',
  SK: 'not judged',
};

export function isFailure(verdict: Verdict): boolean {
  return verdict !== 'AC' && verdict !== 'SK';
}

/** A failure that is the solution's, and not the judge's. */
export function isOwnFailure(verdict: Verdict): boolean {
  return isFailure(verdict) && verdict !== 'JE';
}

interface Judged {
  verdict: Verdict;
  ignored?: boolean;
}

/** The tests that decide. Ignored ones do where nothing else ran, and a judge error always does. */
export function decidingTests<Test extends Judged>(tests: readonly Test[]): readonly Test[] {
  if (tests.every((test) => test.ignored)) return tests;
  return tests.filter((test) => !test.ignored || test.verdict === 'JE');
}

/** The first failure; without one, AC only if every test was judged. */
export function overallVerdict(all: readonly Judged[]): Verdict {
  const tests = decidingTests(all);
  const failed = tests.find((test) => isFailure(test.verdict));
  if (failed) return failed.verdict;
  return tests.length > 0 && tests.every((test) => test.verdict === 'AC') ? 'AC' : 'SK';
}
