import { UsageError } from '../model/errors.ts';
import type { Problem } from '../model/problem.ts';
import { type Cases, type CasesResult, findCases, type TestFiles } from './find-cases.ts';
import { ShapeError } from './shape.ts';

/** More would add time and no certainty. */
const EVIDENCE_FILES = 8;

/** Finds the cases of a test, by the problem's stated shape or with its other tests as evidence. */
export function splitTest(
  problem: Problem | undefined,
  test: TestFiles,
  programVouches = false,
): CasesResult {
  const others = (problem?.allTests ?? problem?.tests ?? [])
    .flatMap(({ input, answer, missing }) =>
      typeof input === 'string' && input !== test.input && !missing
        ? { input, answer: typeof answer === 'string' ? answer : null }
        : [],
    )
    .slice(0, EVIDENCE_FILES);
  try {
    return findCases(test, { shape: problem?.caseShape, others, programVouches });
  } catch (error) {
    throw error instanceof ShapeError ? new UsageError(error.message) : error;
  }
}

/** Why an input has no single split, and what to do about it. */
export function whyUnsplit(name: string, result: Exclude<CasesResult, Cases>): string {
  if (result.kind === 'one-case') {
    return `${name} seems to have no cases: ${result.reason}. If it has, state their shape with "cases:" in problem.yaml.`;
  }
  if (result.kind === 'unknown') {
    return `${name} cannot be split into cases: ${result.reason}. State the shape of a case with "cases:" in problem.yaml.`;
  }
  const lines = result.shapes.slice(0, 3).map((shape) => `cases: "${shape}"`);
  return `${name} splits into cases in more than one way. Put the right one in problem.yaml: ${lines.join(' or ')}`;
}
