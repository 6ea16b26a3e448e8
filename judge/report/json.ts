import type { Difference } from '../model/judging.ts';
import type { FailingCase, SolutionResult, TestResult } from '../model/result.ts';
import { hintsOf } from './diagnostics.ts';
import { rerunArguments } from './rerun.ts';

const SCHEMA = 1;

function rounded(value: number | null): number | null {
  return value === null ? null : Math.round(value * 100) / 100;
}

// Field by field, so that no change to the model reaches the contract by itself.

export function differenceJson({ case: number, message, before, expected, actual, input }: Difference) {
  return { case: number, message, before, expected, actual, input };
}

function failingCaseJson({ number, input, output, answer, certain, alone }: FailingCase) {
  return { number, input, output, answer, certain, rerun: rerunArguments(alone) };
}

function testJson(test: TestResult) {
  const { name, set, verdict, message, limits, cases, failingCase } = test;
  return {
    name,
    set,
    verdict,
    message,
    cpuMs: rounded(test.cpuMs),
    wallMs: rounded(test.wallMs),
    memoryMb: rounded(test.memoryMb),
    timeLimitMs: limits.timeMs,
    memoryLimitMb: limits.memoryMb,
    cases: cases && { total: cases.total, failed: cases.failed },
    ignored: test.ignored,
    score: test.score,
    scoreMultiplier: test.scoreMultiplier,
    differences: test.differences?.map(differenceJson),
    failingCase: failingCase && failingCaseJson(failingCase),
    stderr: test.stderr,
    trace: test.trace,
    output: test.output,
    exchanges: test.exchanges?.map(({ from, text }) => ({ from, text })),
    callMs: test.callMs?.map(rounded),
    hints: test.diagnostics?.length ? hintsOf(test) : undefined,
  };
}

export function resultsJson(results: SolutionResult[]) {
  return {
    results: results.map(({ problem, solution, verdict, message, score, complete, build, tests }) => ({
      problem,
      solution,
      verdict,
      message,
      score,
      complete,
      language: build?.language ?? null,
      buildMs: rounded(build?.wallMs ?? null),
      tests: tests.map(testJson),
    })),
  };
}

/** The one document that `--json` prints. JSON leaves C1 controls as they are, so they are escaped here. */
export function jsonDocument(content: object): string {
  const text = JSON.stringify({ schema: SCHEMA, ...content });
  return `${text.replace(/[\x7f-\x9f]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`)}\n`;
}
