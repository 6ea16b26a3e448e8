import type { Prose, SetSummary } from '../model/statement.ts';
import { counted, formatTimeLimit } from '../model/wording.ts';
import { escapeLine } from './escape.ts';

export function setRow({ name, tests, limits: { timeMs, memoryMb }, points, missing }: SetSummary): string[] {
  return [
    name,
    counted(tests, 'test'),
    timeMs === undefined ? 'no time limit stated' : formatTimeLimit(timeMs),
    memoryMb === undefined ? '' : `${memoryMb} MB`,
    points === null ? '' : counted(points, 'point'),
    missing ?? '',
  ].map(escapeLine);
}

/** Many statements print their samples themselves. */
export function hasOwnSamples(prose: Prose | null): boolean {
  return (
    prose !== null &&
    'text' in prose &&
    /class="(problem-io-wrapper|sample-tests?\b)|^#+ *(Sample|Example)[^#]*```/m.test(prose.text)
  );
}
