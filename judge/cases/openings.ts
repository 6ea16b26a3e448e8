import type { Opening } from './guess-shapes.ts';
import type { Lines } from './lines.ts';
import { CASE_COUNT, PLAIN_PREAMBLE, type Step, UNNAMED } from './shape.ts';

const SHARED = 'D';
const SHARED_LINES: Step = { kind: 'lines', amount: [{ factor: 1, names: [SHARED] }] };
const WIDEST_FIRST_LINE = 4;

/** The usual start of a file: the number of cases, alone on the first line. */
export function plainOpening(lines: Lines): Opening | undefined {
  const caseCount = loneNumber(lines, 0);
  return caseCount >= 1 ? { lines, preamble: PLAIN_PREAMBLE, firstLine: 1, caseCount } : undefined;
}

/** The ways to read a file as data that all cases share, followed by a known number of cases. */
export function sharedOpenings(lines: Lines, caseCount: number): Opening[] {
  const { width, numbers } = lines.summary(0);
  if (width > WIDEST_FIRST_LINE) return [];
  const openings: Opening[] = [];
  const add = (firstLine: number, ...preamble: Step[]) =>
    openings.push({ lines, preamble, firstLine, caseCount });
  const header = (countColumn: number, sharedColumn: number): Step => ({
    kind: 'named',
    names: numbers.map((_, at) => (at === countColumn ? CASE_COUNT : at === sharedColumn ? SHARED : UNNAMED)),
    open: false,
  });
  for (const [column, value] of numbers.entries()) {
    if (value === caseCount) add(1, header(column, -1));
    if (!(value >= 1)) continue;
    if (loneNumber(lines, value + 1) === caseCount) {
      add(value + 2, header(-1, column), SHARED_LINES, ...PLAIN_PREAMBLE);
    }
    for (const [countColumn, other] of numbers.entries()) {
      if (other === caseCount && countColumn !== column)
        add(value + 1, header(countColumn, column), SHARED_LINES);
    }
  }
  return openings;
}

function loneNumber(lines: Lines, line: number): number {
  const { width, numbers } = lines.summary(line);
  return width === 1 ? (numbers[0] ?? Number.NaN) : Number.NaN;
}
