import type { SolutionResult, TestResult } from '../model/result.ts';

const SCHEMA = 1;

function rounded(value: number | null): number | null {
  return value === null ? null : Math.round(value * 100) / 100;
}

function testJson({ limits, cpuMs, wallMs, memoryMb, hints, callMs, foundMessages, ...rest }: TestResult) {
  const { name, set, verdict, message, ...details } = rest;
  return {
    name,
    set,
    verdict,
    message,
    cpuMs: rounded(cpuMs),
    wallMs: rounded(wallMs),
    memoryMb: rounded(memoryMb),
    timeLimitMs: limits.timeMs,
    memoryLimitMb: limits.memoryMb,
    ...details,
    callMs: callMs?.map(rounded),
    hints: hints?.length ? hints : undefined,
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
