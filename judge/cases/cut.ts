import { CaseOffsets } from './case-offsets.ts';
import { describeMisfit } from './describe-misfit.ts';
import { SPACE } from './line-index.ts';
import type { Lines } from './lines.ts';
import { CASE_COUNT, type Shape } from './shape.ts';
import { Walk } from './walk.ts';

/** Where the cases of a file lie. */
export interface Cut {
  count: number;
  /** Where each case starts, and then the end of the file. All before the first is the preamble. */
  offsets: CaseOffsets;
  /** The bytes of the preamble that spell the number of cases. */
  countSpan: { start: number; end: number };
}

/** Cuts the whole file by a shape, or gives the means to say why that fails. */
export function cutByShape(lines: Lines, shape: Shape): Cut | { explain: () => string } {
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
  return { count: walk.caseCount, offsets, countSpan };
}

function countOf(lines: Lines, shape: Shape): number {
  const walk = new Walk(lines, shape);
  return walk.run(0) ? 0 : walk.caseCount;
}

function spanOfValue(lines: Lines, line: number, column: number): Cut['countSpan'] {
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
