// Two steps. First list every set of cards that could make up one side. Then walk around the polygon,
// joining such sets at their corners, and after each side strike out the sets that need a card it used.
//
// Each layout is met once, already as its smallest walk: start at the smallest corner, keep each side's inner
// cards ascending, and of the two directions take the one that begins with the smaller card.
// Exponential in the number of sides, as the number of layouts can be.

/** The cards met on a walk around the border: a corner, that side's inner cards, the next corner, and so on. */
export type Layout = number[];

/** Cards that add up to the total, ascending. */
type Side = number[];

/** Every way to choose `count` of the distinct cards in `pool` that add up to `target`, all ascending. */
export function sumTo(target: number, count: number, pool: readonly number[]): Side[] {
  const cards = pool.toSorted((a, b) => a - b);
  const sumBefore = [0];
  for (const card of cards) sumBefore.push((sumBefore.at(-1) ?? 0) + card);
  const sumOfRun = (start: number, length: number) =>
    (sumBefore[start + length] ?? 0) - (sumBefore[start] ?? 0);

  const ways: Side[] = [];
  function choose(chosen: number[], from: number, missing: number): void {
    const left = count - chosen.length;
    if (left === 0) {
      if (missing === 0) ways.push(chosen);
      return;
    }
    // Skip a card when even the smallest cards after it are too much, or the largest too little.
    const mostFromOthers = sumOfRun(cards.length - left + 1, left - 1);
    for (let index = from; index + left <= cards.length && sumOfRun(index, left) <= missing; index++) {
      const card = cards[index] ?? 0;
      if (card + mostFromOthers >= missing) choose([...chosen, card], index + 1, missing - card);
    }
  }
  choose([], 0, target);
  return ways;
}

/** Every layout of a polygon with `sides` sides of `dim` cards, each side adding up to `total`, ascending. */
export function solutions(total: number, sides: number, dim: number, deck: readonly number[]): Layout[] {
  return [...layouts(sumTo(total, dim, deck), sides)].sort(compareWalks);
}

/** The layouts that these ways to fill a side allow, in no special order, each found when it is asked for. */
export function* layouts(ways: Side[], sides: number): Generator<Layout> {
  for (const side of ways) {
    const fitting = beside(side, ways);
    for (const start of side) {
      const closing = fitting(start).filter((other) => other.includes(start));
      for (const corner of side.filter((card) => card > start)) {
        yield* extend([start, ...without(side, start, corner)], corner, sides - 1, fitting(corner), closing);
      }
    }
  }
}

/** Goes on from `corner`. `onward` are the sides still possible on the way, `closing` those for the last one. */
function* extend(
  walk: Layout,
  corner: number,
  sidesLeft: number,
  onward: Side[],
  closing: Side[],
): Generator<Layout> {
  const [start = 0, second = 0] = walk;
  if (sidesLeft === 1) {
    for (const side of closing.filter((cards) => cards.includes(corner))) {
      const inner = without(side, corner, start);
      if (inner.every((card) => card > second)) yield [...walk, corner, ...inner];
    }
    return;
  }
  for (const side of onward.filter((cards) => cards.includes(corner))) {
    const closingFrom = beside(side, closing);
    const onwardFrom = beside(side, sidesLeft > 2 ? onward : []);
    for (const next of side.filter((card) => card > start && card !== corner)) {
      const stillClosing = closingFrom(next);
      if (stillClosing.length === 0) continue;
      const longer = [...walk, corner, ...without(side, corner, next)];
      yield* extend(longer, next, sidesLeft - 1, onwardFrom(next), stillClosing);
    }
  }
}

/** For a corner of `side`, those of the `others` that have no card in common with it but that corner. */
function beside(side: Side, others: Side[]): (corner: number) => Side[] {
  const shared = others.map((other) => sharedCard(side, other));
  return (corner) => others.filter((_, index) => shared[index] === 'none' || shared[index] === corner);
}

function sharedCard(side: Side, other: Side): number | 'none' | 'several' {
  let shared: number | 'none' = 'none';
  for (const card of side) {
    if (!other.includes(card)) continue;
    if (shared !== 'none') return 'several';
    shared = card;
  }
  return shared;
}

function without(side: Side, corner: number, otherCorner: number): number[] {
  return side.filter((card) => card !== corner && card !== otherCorner);
}

function compareWalks(a: Layout, b: Layout): number {
  const differing = a.findIndex((card, index) => card !== b[index]);
  return (a[differing] ?? 0) - (b[differing] ?? 0);
}
