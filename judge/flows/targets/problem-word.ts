import { downloadsFolder } from '../../archive/downloads.ts';
import { isInside, shownPath } from '../../files/places.ts';
import type { Problem } from '../../model/problem.ts';

/** How to name a problem in a command that is suggested to the user. */
export function problemWord({ format, name, folder }: Problem): string {
  return format === 'workspace' || isInside(downloadsFolder(), folder) ? name : shownPath(folder);
}
