import { blanksMayBeData } from './blank-lines.ts';
import { type Cut, cutByShape } from './cut.ts';
import { inferSplit } from './infer.ts';
import { plainOpening, sharedOpenings } from './openings.ts';
import { OtherInputs } from './other-inputs.ts';
import { parseShape } from './parse-shape.ts';
import { Readings } from './readings.ts';
import { formatShape, type Shape, ShapeError } from './shape.ts';

export interface SplitOptions {
  /** The shape that the user stated. With it, nothing is inferred. */
  shape?: string | undefined;
  /** The number of cases in the answer file. */
  caseCount?: number | undefined;
  /** Paths of the problem's other inputs; read only if the input alone leaves doubt. */
  evidence?: readonly string[] | undefined;
}

export interface Split extends Cut {
  kind: 'split';
  /** False for a best guess, which must be shown as one. */
  certain: boolean;
  shape: string;
}

/** A `reason` completes the sentence "FILE cannot be split into cases: ...". */
export type SplitResult =
  Split | { kind: 'ambiguous'; shapes: string[] } | { kind: 'unknown'; reason: string };

/** Finds the cases of an input file. Throws a ShapeError if a stated shape is malformed or does not fit. */
export function splitInput(path: string, options: SplitOptions = {}): SplitResult {
  const shape = options.shape === undefined ? undefined : parseShape(options.shape);
  const input = Readings.open(path);
  if ('reason' in input) return unknown(input.reason);
  const others = new OtherInputs(options.evidence ?? [], input);
  try {
    return shape
      ? splitAsStated(path, input, shape, options.caseCount)
      : splitByInference(input, (guess) => others.bitsFor(guess), options.caseCount);
  } finally {
    others.close();
    input.file.close();
  }
}

function splitAsStated(path: string, input: Readings, shape: Shape, caseCount?: number): SplitResult {
  const written = formatShape(shape);
  const cut = cutByShape(input.lines(shape.blanksCount), shape);
  if ('explain' in cut) {
    throw new ShapeError(
      `${path} does not fit the case shape "${written}": ${cut.explain()}.\n` +
        'Correct the shape or the input, or leave the shape out to have it inferred; see docs/case-shapes.md.',
    );
  }
  if (caseCount !== undefined && caseCount !== cut.count) return countsDiffer(cut.count, caseCount);
  return { kind: 'split', certain: true, shape: written, ...cut };
}

function splitByInference(
  input: Readings,
  outsideBitsFor: (shape: Shape) => number,
  caseCount?: number,
): SplitResult {
  const lines = input.lines(false);
  if (lines.index.count === 0) return unknown('it is empty');
  const opening = plainOpening(lines);
  if (!opening || (caseCount ?? opening.caseCount) !== opening.caseCount) {
    const found = caseCount ? inferSplit(sharedOpenings(lines, caseCount), outsideBitsFor) : undefined;
    // What looks like cases after shared data may be queries that build on each other.
    if (found) return found.kind === 'split' ? { ...found, certain: false } : found;
    if (opening && caseCount !== undefined) return countsDiffer(opening.caseCount, caseCount);
    return unknown('its first line is not a number of cases');
  }

  const linesLeft = lines.index.count - 1;
  const onlySplit = linesLeft === opening.caseCount || (opening.caseCount === 1 && linesLeft > 0);
  if (onlySplit) {
    const shape = parseShape(`${linesLeft / opening.caseCount} lines`);
    const cut = cutByShape(lines, shape);
    if (!('explain' in cut)) {
      const certain = !(lines.index.hasBlanks && blanksMayBeData(input.lines(true), cut));
      return { kind: 'split', certain, shape: formatShape(shape), ...cut };
    }
  }

  const openings = lines.index.hasBlanks ? [opening, { ...opening, lines: input.lines(true) }] : [opening];
  return (
    inferSplit(openings, outsideBitsFor) ??
    unknown(`no usual shape was found for its ${opening.caseCount} cases`)
  );
}

function countsDiffer(inInput: number, inAnswer: number): SplitResult {
  return unknown(`it gives ${inInput} as the number of cases, but the answer has ${inAnswer}`);
}

function unknown(reason: string): SplitResult {
  return { kind: 'unknown', reason };
}
