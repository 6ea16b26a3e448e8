import { stringify } from 'csv-stringify/sync';
import type { Grading, Outcome } from '../../model/standings.ts';
import { escapeLine } from '../escape.ts';
import { hardestText, totalTitles } from './phrases.ts';

/** Points are numbers, so that a spreadsheet can add them up. Those of an unfair verdict would mislead. */
function cellOf(outcome: Outcome | null): string | number {
  if (!outcome) return '';
  const { verdict, points } = outcome;
  return points === null || verdict === 'JE' || verdict === 'SK' ? verdict : points;
}

/** Excel reads UTF-8 only after a byte order mark. */
export function gradingCsv(grading: Grading): string {
  const { problems, standings } = grading;
  const totals = totalTitles(grading);
  const rows = [
    ['Rank', 'Author', ...totals, ...problems.map(({ name }) => name)],
    ...standings.map(({ rank, author, solved, points, outcomes }) =>
      [rank, author, solved, points ?? [], outcomes.map(cellOf)].flat(),
    ),
    ['', 'Most failed tests', ...totals.map(() => ''), ...problems.map(hardestText)],
  ];
  return stringify(
    rows.map((row) => row.map((cell) => (typeof cell === 'string' ? escapeLine(cell) : cell))),
    // Where the semicolon parts the columns, one in a name would start a cell of its own.
    { bom: true, escape_formulas: true, record_delimiter: 'windows', quoted_match: /;/ },
  );
}
