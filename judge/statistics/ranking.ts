import { CONFIDENCE, type Ratio } from '../model/timing.ts';
import { findingOf, pairedRatio } from './samples.ts';

/** Two builds of one source can differ this much for good, by where their code and data happen to lie. */
const LEAST_DIFFERENCE = 0.02;

interface Entry {
  name: string;
  runsMs: number[];
}

/** Where `entry` stands in `field`, which holds it too. */
export function standing(entry: Entry, field: Entry[]): { rank: number; versusFastest: Ratio | null } {
  // The fastest is picked after looking, so any pair might be the one shown: they share the risk.
  const pairs = Math.max(1, (field.length * (field.length - 1)) / 2);
  const ratio = (mine: Entry, theirs: Entry): Ratio => {
    const estimate = pairedRatio(mine.runsMs, theirs.runsMs, 1 - (1 - CONFIDENCE) / pairs);
    return { ...estimate, against: theirs.name, finding: findingOf(estimate, LEAST_DIFFERENCE) };
  };
  const fastest = field.reduce((best, other) => (ratio(other, best).value < 1 ? other : best));
  return {
    rank: 1 + field.filter((other) => ratio(entry, other).finding === 'slower').length,
    versusFastest: entry === fastest ? null : ratio(entry, fastest),
  };
}
