import { distance } from 'fastest-levenshtein';

const DIGIT_RUNS = /(\d+)/;

/** Orders names as people count, 2 before 10. Intl.Collator would, but takes milliseconds to start. */
export function compareNaturally(left: string, right: string): number {
  const leftParts = left.split(DIGIT_RUNS);
  const rightParts = right.split(DIGIT_RUNS);
  for (const [index, mine] of leftParts.entries()) {
    const theirs = rightParts[index];
    if (theirs === undefined) return 1;
    if (mine === theirs) continue;
    const byValue = index % 2 === 1 ? Number(mine) - Number(theirs) : 0;
    return byValue || (mine < theirs ? -1 : 1);
  }
  return leftParts.length - rightParts.length;
}

export function nearestName(typed: string, names: readonly string[]): string | undefined {
  const word = typed.toLowerCase();
  const ranked = names
    .map((name) => {
      const edits = distance(word, name.toLowerCase());
      const isPart = word.length >= 3 && name.toLowerCase().includes(word);
      return { name, cost: isPart ? Math.min(edits, 2) : edits };
    })
    .sort((left, right) => left.cost - right.cost);
  const best = ranked[0];
  return best && best.cost <= Math.max(2, word.length / 3) ? best.name : undefined;
}

/** A sentence that offers the nearest of `names`, or else lists them. */
export function suggest(typed: string, names: readonly string[]): string {
  const nearest = nearestName(typed, names);
  if (nearest !== undefined) return `Did you mean ${nearest}?`;
  if (names.length === 0) return '';
  return `Choose from: ${names.slice(0, 20).join(', ')}${names.length > 20 ? ', …' : '.'}`;
}
