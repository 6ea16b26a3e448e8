import { casesIn } from '../../cases/answer-cases.ts';
import { ShapeError } from '../../cases/shape.ts';
import { type SplitResult, splitInput } from '../../cases/split.ts';
import { isFile } from '../../files/listing.ts';
import { UsageError } from '../../model/errors.ts';
import type { Problem } from '../../model/problem.ts';

/** More would add time and no certainty. */
const EVIDENCE_FILES = 8;

/** Finds the cases of an input, by the problem's stated shape or with its other inputs as evidence. */
export function splitTest(problem: Problem | undefined, input: string, answer: string | null): SplitResult {
  const evidence = (problem?.allTests ?? problem?.tests ?? [])
    .flatMap((test) =>
      typeof test.input === 'string' && test.input !== input && !test.missing ? test.input : [],
    )
    .slice(0, EVIDENCE_FILES);
  const caseCount = answer !== null && isFile(answer) ? casesIn(answer)?.count : undefined;
  try {
    return splitInput(input, { shape: problem?.caseShape, caseCount, evidence });
  } catch (error) {
    throw error instanceof ShapeError ? new UsageError(error.message) : error;
  }
}

/** Why an input has no single split, and what to do about it. */
export function whyUnsplit(name: string, result: Exclude<SplitResult, { kind: 'split' }>): string {
  if (result.kind === 'unknown') {
    return `${name} cannot be split into cases: ${result.reason}. State the shape of a case with "cases:" in problem.yaml.`;
  }
  const lines = result.shapes.slice(0, 3).map((shape) => `cases: "${shape}"`);
  return `${name} splits into cases in more than one way. Put the right one in problem.yaml: ${lines.join(' or ')}`;
}
