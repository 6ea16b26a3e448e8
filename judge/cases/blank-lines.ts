import type { Split } from './cut.ts';
import type { Lines } from './lines.ts';

/**
 * Whether the blank lines that a cut passed over could be empty strings or arrays instead: with them,
 * all cases would have the same number of lines, and would not start where the cut says.
 */
export function blanksMayBeData(withBlanks: Lines, { count, offsets }: Split): boolean {
  const { index } = withBlanks;
  const linesEach = Math.ceil((index.filledCount - 1) / count);
  // The count's line is made up for by an empty last line, which leaves no trace if it has no newline.
  if (linesEach * count > index.count) return false;
  let leadingBlanks = 0;
  while (withBlanks.offset(1 + leadingBlanks) < offsets.at(0)) leadingBlanks++;
  for (let at = 1; at < count; at++) {
    if (withBlanks.offset(1 + at * linesEach + leadingBlanks) !== offsets.at(at)) return true;
  }
  // Enough blank lines at the end make the cases longer still.
  return count > 1 && (linesEach + 1) * count <= index.count;
}
