import type { Difference } from '../../model/judging.ts';
import { diffRows } from '../diff-rows.ts';
import { escapeControls } from '../escape.ts';
import type { Colors } from './screen.ts';

/** A short diff: `-` is the expected answer and `+` the output. */
export function differenceLines(difference: Difference, colors: Colors): string[] {
  return diffRows(difference).map(({ side, pieces }) => {
    const line = pieces
      .map(({ text, differs }) => (differs ? colors.inverse(escapeControls(text)) : escapeControls(text)))
      .join('');
    if (side === 'both') return colors.dim(`  ${line}`);
    return side === 'expected' ? colors.green(`- ${line}`) : colors.red(`+ ${line}`);
  });
}
