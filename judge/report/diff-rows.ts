import { diffArrays, diffWordsWithSpace } from 'diff';
import type { Difference } from '../model/judging.ts';

/** A line of a diff. Its pieces are raw text: escape them. */
export interface DiffRow {
  side: 'both' | 'expected' | 'actual';
  pieces: { text: string; differs: boolean }[];
}

function sameWords(left: string, right: string): boolean {
  return left.trim().split(/\s+/).join(' ') === right.trim().split(/\s+/).join(' ');
}

/** A line with the words that `other` lacks picked out. */
function piecesOf(line: string, other?: string): DiffRow['pieces'] {
  if (other === undefined) return [{ text: line, differs: false }];
  return diffWordsWithSpace(other, line)
    .filter((part) => !part.removed)
    .map(({ added, value }) => ({ text: value, differs: added && value.trim() !== '' }));
}

export function diffRows({ before, expected, actual }: Difference): DiffRow[] {
  const shared = (line: string): DiffRow => ({ side: 'both', pieces: piecesOf(line) });
  const parts = diffArrays(expected, actual, { comparator: sameWords });
  const rows = before.map(shared);
  for (const [index, { added, removed, value }] of parts.entries()) {
    if (!added && !removed) {
      rows.push(...value.map(shared));
      // Past the first agreement, the two excerpts differ only in where they were cut.
      if (index > 0) break;
      continue;
    }
    const neighbour = parts[removed ? index + 1 : index - 1];
    const counterparts = neighbour?.added || neighbour?.removed ? neighbour.value : [];
    const side = removed ? 'expected' : 'actual';
    rows.push(...value.map((line, row): DiffRow => ({ side, pieces: piecesOf(line, counterparts[row]) })));
  }
  return rows;
}
