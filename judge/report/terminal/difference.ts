import { diffArrays, diffWordsWithSpace } from 'diff';
import type { Difference } from '../../model/judging.ts';
import { escapeControls } from '../escape.ts';
import type { Colors } from './screen.ts';

function sameWords(left: string, right: string): boolean {
  return left.trim().split(/\s+/).join(' ') === right.trim().split(/\s+/).join(' ');
}

/** A line with the words that `other` lacks picked out. */
function marked(line: string, other: string | undefined, { inverse }: Colors): string {
  if (other === undefined) return escapeControls(line);
  return diffWordsWithSpace(other, line)
    .filter((part) => !part.removed)
    .map(({ added, value }) =>
      added && value.trim() ? inverse(escapeControls(value)) : escapeControls(value),
    )
    .join('');
}

/** A short diff: `-` is the expected answer and `+` the output. */
export function differenceLines({ before, expected, actual }: Difference, colors: Colors): string[] {
  const context = (line: string) => colors.dim(`  ${escapeControls(line)}`);
  const parts = diffArrays(expected, actual, { comparator: sameWords });
  const lines = before.map(context);
  for (const [index, { added, removed, value }] of parts.entries()) {
    if (!added && !removed) {
      lines.push(...value.map(context));
      // Past the first agreement, the two excerpts differ only in where they were cut.
      if (index > 0) break;
      continue;
    }
    const neighbour = parts[removed ? index + 1 : index - 1];
    const counterparts = neighbour?.added || neighbour?.removed ? neighbour.value : [];
    const [sign, paint] = removed ? ['-', colors.green] : ['+', colors.red];
    lines.push(...value.map((line, row) => paint(`${sign} ${marked(line, counterparts[row], colors)}`)));
  }
  return lines;
}
