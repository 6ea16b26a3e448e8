import { getOrCreate } from '../model/maps.ts';
import type { LineSummary } from './line-summary.ts';
import type { Lines } from './lines.ts';
import { formatStep, type NamedLine, type Shape, UNNAMED } from './shape.ts';
import { Walk } from './walk.ts';

/** Only this many cases are weighed, so that trying a shape costs the same on a file of any size. */
export const WEIGHED_CASES = 1000;
const SAMPLED_LINES = 200;
const GOLDEN_RATIO = 0.6180339887;
const UNLIKE_STARTS_BITS = -4;

export interface Fit {
  /** How unlikely it is that the shape fits by luck: n bits is one chance in 2^n. */
  bits: number;
  /** Equal for shapes that read the preamble alike and cut the weighed cases at the same places. */
  cutKey: string;
}

/** Undefined when the shape does not fit the weighed cases. */
export function weighFit(lines: Lines, shape: Shape): Fit | undefined {
  if (new Walk(lines, shape).run(WEIGHED_CASES)) return undefined;
  const starts: number[] = [];
  const headers = new Map<NamedLine, LineSummary[]>();
  const walk: Walk = new Walk(lines, shape, {
    onCase: (line) => starts.push(line),
    onNamed: (step, line) => {
      if (walk.caseNumber === 0) return;
      getOrCreate(headers, step, () => []).push(lines.summary(line));
    },
  });
  walk.run(WEIGHED_CASES);

  /** Every case after the first hit a line of some kind; the rarer that kind, the less it is luck. */
  const bitsForHitting = (isOfKind: (line: LineSummary) => boolean): number => {
    const sample = sampleOf(lines);
    const share = sample.filter(isOfKind).length / sample.length;
    return -(starts.length - 1) * Math.log2(Math.min(1, Math.max(share, walk.caseCount / lines.index.count)));
  };

  // The last case ended just where the file does.
  let bits = Math.log2(lines.index.count);
  for (const [step, seen] of headers) bits += bitsForHitting(likeHeaders(step, seen));
  if (shape.eachCase[0]?.kind !== 'named') {
    const first = lines.summary(starts[0] ?? 0);
    const likeFirst = (line: LineSummary) =>
      line.width === first.width && line.startsWithNumber === first.startsWithNumber;
    if (starts.every((line) => likeFirst(lines.summary(line)))) bits += bitsForHitting(likeFirst);
    // Cases of a single line may hold anything, as they leave no choice of where to cut.
    else if (walk.line - (starts[0] ?? 0) > starts.length) bits += UNLIKE_STARTS_BITS;
  }
  const cuts = starts.map((line) => offsetPastBlanks(lines, line));
  return { bits, cutKey: [...shape.preamble.map(formatStep), ...cuts].join() };
}

/** Tells the lines that could have passed for one of these headers. */
function likeHeaders({ names, open }: NamedLine, seen: LineSummary[]): (line: LineSummary) => boolean {
  const limits = names.flatMap((name, column) =>
    name === UNNAMED ? [] : { column, most: Math.max(...seen.map(({ numbers }) => numbers[column] ?? 0)) },
  );
  return ({ width, numbers }) =>
    (open || width === names.length) &&
    limits.every(({ column, most }) => (numbers[column] ?? Number.NaN) <= most);
}

const samples = new WeakMap<Lines, LineSummary[]>();

/** Lines from all over the file, at steps that cannot fall in with the length of a case. */
function sampleOf(lines: Lines): LineSummary[] {
  const total = lines.index.count - 1;
  return getOrCreate(samples, lines, () =>
    Array.from({ length: Math.min(total, SAMPLED_LINES) }, (_, at) =>
      lines.summary(1 + (total <= SAMPLED_LINES ? at : Math.floor(((at * GOLDEN_RATIO) % 1) * total))),
    ),
  );
}

/** Which side of a cut a blank line falls on makes no other split. */
function offsetPastBlanks(lines: Lines, from: number): number {
  let line = from;
  while (lines.blanksCount && line < lines.index.count && lines.summary(line).width === 0) line++;
  return lines.offset(line);
}
