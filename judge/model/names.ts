import { distance } from 'fastest-levenshtein';

/** Sorts as people count, 2 before 10. Intl.Collator would, but takes milliseconds to start. */
export function sortNaturally<Item>(items: readonly Item[], nameOf: (item: Item) => string = String): Item[] {
  const keyOf = (name: string) => `${name.replace(/\d+/g, (digits) => digits.padStart(20, '0'))}\0${name}`;
  return items
    .map((item) => ({ item, key: keyOf(nameOf(item)) }))
    .sort((left, right) => (left.key < right.key ? -1 : Number(left.key > right.key)))
    .map(({ item }) => item);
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
