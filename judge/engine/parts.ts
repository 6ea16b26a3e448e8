import type { Test } from '../model/problem.ts';
import type { SolutionResult, TestResult } from '../model/result.ts';
import { isFailure, overallVerdict } from '../model/verdict.ts';

// One job may hold many tests, as the run of a kata's test file does.

/** The job's result, with the verdict of its parts. */
export function withParts(whole: TestResult, parts: TestResult[]): TestResult {
  const failed = parts.find(({ verdict }) => isFailure(verdict));
  return {
    ...whole,
    verdict: overallVerdict(parts),
    message: failed ? `${failed.name}: ${failed.message}` : null,
    parts,
  };
}

/** The tests that a job's result stands for. What is known of the whole run goes to the first that failed. */
export function partsOf(result: TestResult): TestResult[] {
  const { parts, stderr, diagnostics } = result;
  if (!parts) return [result];
  const bearer = parts.find(({ verdict }) => isFailure(verdict)) ?? parts.at(-1);
  return parts.map((part) => (part === bearer ? { ...part, stderr, diagnostics } : part));
}

/** The seed and the figures of a kata's run. */
export function suiteOf([test]: Test[], [result]: TestResult[]): Pick<SolutionResult, 'suite'> {
  if (test?.task.kind !== 'suite' || !result) return {};
  const { cpuMs, wallMs, memoryMb } = result;
  return { suite: { seed: test.task.seed, cpuMs, wallMs, memoryMb } };
}
