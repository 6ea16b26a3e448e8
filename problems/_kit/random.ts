/** A seeded source of randomness (mulberry32): the same seed gives the same input on every machine. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = seed | 0;
  }

  /** From 0 up to, but without, 1. */
  fraction(): number {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  /** From `min` to `max`, both included. */
  between(min: number, max: number): number {
    return min + Math.floor(this.fraction() * (max - min + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[this.between(0, items.length - 1)];
    if (item === undefined) throw new RangeError('nothing to pick from');
    return item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.between(0, last);
      [result[last], result[other]] = [result[other] as Item, result[last] as Item];
    }
    return result;
  }
}

/** The arguments that the judge gives every generator: `SEED [SIZE] [MORE...]`. */
export function generatorArguments(defaultSize: number): { random: Random; size: number; more: string[] } {
  const [seed = '1', size = String(defaultSize), ...more] = process.argv.slice(2);
  if (!/^\d+$/.test(seed) || !/^\d+$/.test(size)) {
    console.error('usage: generator SEED [SIZE], both whole numbers');
    process.exit(2);
  }
  return { random: new Random(Number(seed)), size: Number(size), more };
}
