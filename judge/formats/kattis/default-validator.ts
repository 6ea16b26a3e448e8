import { DECIMAL } from '../../model/decimal.ts';
import type { Comparison, Tolerance } from '../../model/judging.ts';
import { suggest } from '../../model/names.ts';
import { malformed } from '../refusal.ts';

const TOLERANCES = new Map<string, ('absolute' | 'relative')[]>([
  ['float_absolute_tolerance', ['absolute']],
  ['float_relative_tolerance', ['relative']],
  ['float_tolerance', ['absolute', 'relative']],
]);
const SWITCHES = ['case_sensitive', 'space_change_sensitive'];

/** What the default output validator does with these flags. `origin` is named in an error. */
export function defaultComparison(flags: string[], origin: string, mayRepeat: boolean): Comparison {
  const tolerance: Tolerance = { absolute: null, relative: null };
  const rest = flags.values();
  for (const flag of rest) {
    if (SWITCHES.includes(flag)) continue;
    const kinds = TOLERANCES.get(flag);
    if (!kinds) {
      const hint = suggest(flag, [...SWITCHES, ...TOLERANCES.keys()]);
      throw malformed(origin, `the default output validator has no flag "${flag}". ${hint}`);
    }
    const bound: string = rest.next().value ?? '';
    if (!DECIMAL.test(bound) || Number(bound) < 0)
      throw malformed(origin, `${flag} must be followed by a number from 0 up, as in ${flag} 1e-6.`);
    for (const kind of kinds) {
      if (tolerance[kind] !== null && !mayRepeat)
        throw malformed(origin, `${flag} sets the ${kind} tolerance a second time.`);
      tolerance[kind] = Number(bound);
    }
  }
  return {
    rules: 'kattis',
    caseSensitive: flags.includes('case_sensitive'),
    spaceSensitive: flags.includes('space_change_sensitive'),
    tolerance: (tolerance.absolute ?? tolerance.relative) === null ? null : tolerance,
  };
}
