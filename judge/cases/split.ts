import { blanksMayBeData } from './blank-lines.ts';
import { cutByShape, type SplitResult } from './cut.ts';
import { inferSplit } from './infer.ts';
import { plainOpening, sharedOpenings } from './openings.ts';
import { bitsFromOthers, openOtherInputs } from './other-inputs.ts';
import { parseShape } from './parse-shape.ts';
import { formatShape, type Shape, ShapeError } from './shape.ts';
import { openInput, type TextInput } from './text-input.ts';

interface SplitOptions {
  /** The shape that the user stated. With it, nothing is inferred. */
  shape?: string | undefined;
  /** The number of cases in the answer file. */
  caseCount?: number | undefined;
  /** Paths of the problem's other inputs; read only if the input alone leaves doubt. */
  evidence?: readonly string[] | undefined;
}

/** Finds the cases of an input file. Throws a ShapeError if a stated shape is malformed or does not fit. */
export function splitInput(path: string, options: SplitOptions = {}): SplitResult {
  const shape = options.shape === undefined ? undefined : parseShape(options.shape);
  const input = openInput(path);
  if ('reason' in input) return unknown(input.reason);
  let others: TextInput[] | undefined;
  const outsideBitsFor = (guess: Shape) => {
    others ??= openOtherInputs(options.evidence ?? [], input);
    return bitsFromOthers(others, guess);
  };
  try {
    return shape
      ? splitAsStated(path, input, shape, options.caseCount)
      : splitByInference(input, outsideBitsFor, options.caseCount);
  } finally {
    for (const file of [input, ...(others ?? [])]) file.close();
  }
}

function splitAsStated(path: string, input: TextInput, shape: Shape, caseCount?: number): SplitResult {
  const cut = cutByShape(input.lines(shape.blanksCount), shape);
  if ('explain' in cut) {
    throw new ShapeError(
      `${path} does not fit the case shape "${formatShape(shape)}": ${cut.explain()}.\n` +
        'Correct the shape or the input, or leave the shape out to have it inferred; see docs/case-shapes.md.',
    );
  }
  return caseCount === undefined || caseCount === cut.count ? cut : countsDiffer(cut.count, caseCount);
}

function splitByInference(
  input: TextInput,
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
    const cut = cutByShape(lines, parseShape(`${linesLeft / opening.caseCount} lines`));
    if (!('explain' in cut)) {
      const certain = !(lines.index.hasBlanks && blanksMayBeData(input.lines(true), cut));
      return { ...cut, certain };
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
