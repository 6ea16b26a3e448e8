import { CaseOffsets } from './case-offsets.ts';
import { SPACE } from './line-index.ts';
import type { Lines } from './lines.ts';
import { CASE_COUNT, formatShape, formatStep, type Shape } from './shape.ts';
import { type Misfit, Walk } from './walk.ts';

/** Where the cases of a file lie. */
export interface Split {
  kind: 'split';
  /** False for a best guess, which must be shown as one. */
  certain: boolean;
  shape: string;
  count: number;
  /** Where each case starts, and then the end of the file. All before the first is the preamble. */
  offsets: CaseOffsets;
  /** The bytes of the preamble that spell the number of cases. */
  countSpan: { start: number; end: number };
}

/** A `reason` completes the sentence "FILE cannot be split into cases: ...". */
export type SplitResult =
  Split | { kind: 'ambiguous'; shapes: string[] } | { kind: 'unknown'; reason: string };

/** Cuts the whole file by a shape, or gives the means to say why that fails. */
export function cutByShape(lines: Lines, shape: Shape): Split | { explain: () => string } {
  const offsets = new CaseOffsets(
    Math.min(countOf(lines, shape), lines.index.count + 1) + 1,
    lines.file.size,
  );
  let countSpan = { start: 0, end: 0 };
  const walk: Walk = new Walk(lines, shape, {
    onCase: (line) => offsets.push(lines.offset(line)),
    onNamed: ({ names }, line) => {
      if (walk.caseNumber > 0 || !names.includes(CASE_COUNT)) return;
      countSpan = spanOfValue(lines, line, names.indexOf(CASE_COUNT));
    },
  });
  const misfit = walk.run();
  if (misfit) return { explain: () => describeMisfit(misfit, walk, lines) };
  offsets.push(lines.file.size);
  return {
    kind: 'split',
    certain: true,
    shape: formatShape(shape),
    count: walk.caseCount,
    offsets,
    countSpan,
  };
}

function countOf(lines: Lines, shape: Shape): number {
  const walk = new Walk(lines, shape);
  return walk.run(0) ? 0 : walk.caseCount;
}

function spanOfValue(lines: Lines, line: number, column: number): Split['countSpan'] {
  let at = lines.offset(line);
  let start = at;
  let passed = 0;
  for (const chunk of lines.file.chunks(at, lines.offset(line + 1), { reuse: true })) {
    for (const byte of chunk) {
      if (byte <= SPACE) {
        if (start < at && passed++ === column) return { start, end: at };
        start = at + 1;
      }
      at++;
    }
  }
  return { start, end: at };
}

/** Says where and why a walk stopped, without quoting the file's own text. */
function describeMisfit(misfit: Misfit, walk: Walk, lines: Lines): string {
  const line = `line ${lines.numberInEditor(walk.line)}`;
  const place =
    walk.caseNumber === 0 ? 'before the first case' : `in case ${walk.caseNumber} of ${walk.caseCount}`;
  const step = 'step' in misfit ? `"${formatStep(misfit.step)}"` : '';
  switch (misfit.cause) {
    case 'ends-early':
      return `${place}, the file ends too early for ${step}`;
    case 'wrong-width': {
      const { width } = lines.summary(walk.line);
      return `${place}, ${line} should be ${step} but has ${width} ${width === 1 ? 'value' : 'values'}`;
    }
    case 'bad-amount':
      return `${place}, at ${line}, ${step} does not come to a whole number of 0 or more`;
    case 'ends-mid-line':
      return `${place}, ${step} ends in the middle of ${line}`;
    case 'no-case-count':
      return `the number of cases, ${CASE_COUNT}, is not a whole number of 1 or more`;
    case 'takes-nothing':
      return `${place}, at ${line}, a case or a repeated group takes no line at all`;
    case 'lines-left':
      return `the last case, number ${walk.caseCount}, ends before ${line}, but the file goes on`;
  }
}
