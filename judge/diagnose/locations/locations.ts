import type { JobResult } from '../../model/job.ts';
import type { TestResult } from '../../model/result.ts';
import { isOwnFailure } from '../../model/verdict.ts';
import { crashLocation } from './crash.ts';

function ofRun({ diagnostics, verdict, trace, stderr }: TestResult, files: string[]) {
  const found = diagnostics?.find((diagnostic) => diagnostic.kind === 'crash-line');
  if (found) return found.mark;
  // After any other end, only a thread's trace tells of a crash.
  return crashLocation((verdict === 'RE' || verdict === 'MLE' ? stderr : trace) ?? '', files);
}

/** The result with the place at which it failed, if its stack trace names one of `files`. */
export function withLocations(result: JobResult, files: string[]): JobResult {
  if (!isOwnFailure(result.verdict)) return result;
  const suiteTests = result.suiteTests?.map((test) => {
    if (!isOwnFailure(test.verdict)) return test;
    const ofSuite = () => (test.verdict === result.verdict ? ofRun(result, files) : undefined);
    return { ...test, location: crashLocation(test.message ?? '', files) ?? ofSuite() };
  });
  return suiteTests ? { ...result, suiteTests } : { ...result, location: ofRun(result, files) };
}
