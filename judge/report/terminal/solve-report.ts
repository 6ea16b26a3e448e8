import type { SolveResult } from '../../model/solve.ts';
import { counted, formatDuration } from '../../model/wording.ts';
import { escapeLine } from '../escape.ts';
import { detailLines, quotedLines } from './details.ts';
import { indented, type Screen } from './screen.ts';

export function solveLines({ result, output, cases, parts, wallMs }: SolveResult, screen: Screen): string[] {
  if (output !== null) {
    const counts = cases === null ? '' : `${counted(cases, 'case')}, `;
    const runs = parts > 1 ? ` from ${parts} runs` : '';
    return [
      `${screen.colors.green('Wrote')} ${escapeLine(output)}${runs}: ${counts}${formatDuration(wallMs)}`,
    ];
  }
  const [test] = result.tests;
  const details = test
    ? detailLines(test, screen.colors, true)
    : quotedLines(result.message ?? '', { head: 60, tail: 5 });
  return [
    `${screen.verdict(result.verdict)} ${escapeLine(result.solution)}: nothing was written`,
    ...indented(4, details),
  ];
}
