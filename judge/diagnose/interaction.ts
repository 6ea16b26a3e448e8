import { rmSync } from 'node:fs';
import { type TestResult, withDiagnostic } from '../model/result.ts';
import type { FailedTest } from './failed-test.ts';

const REPEATED_UP_TO_MS = 2000;

/** Recording slows every exchange, so a failure that was quick is run again to hear it. */
export async function explainInteraction(
  { test, scratch, run }: FailedTest,
  result: TestResult,
  mayRepeat: () => boolean,
): Promise<TestResult> {
  if ((result.wallMs ?? 0) <= REPEATED_UP_TO_MS && mayRepeat()) {
    const transcript = scratch.path('transcript');
    const { verdict, message, exchanges } = await run(test, { transcript });
    rmSync(transcript, { force: true });
    const otherEnd = verdict === 'WA' && message !== result.message ? message : null;
    if (verdict === result.verdict && exchanges?.length)
      return withDiagnostic({ ...result, exchanges }, { kind: 'recorded-again', otherEnd });
  }
  return withDiagnostic(result, { kind: 'not-recorded' });
}
