import type { Pool } from '../process/pool.ts';

/**
 * The one worker loop: it starts the items in their order, as many at once as there are job slots.
 * Each is taken only when a slot is free, so a generator can stop on what the earlier ones found.
 */
export async function schedule<Item>(
  { slots }: Pick<Pool, 'slots'>,
  items: Iterable<Item>,
  work: (item: Item, slot: number) => Promise<unknown>,
): Promise<void> {
  const queue = items[Symbol.iterator]();
  const worker = async (_: unknown, slot: number) => {
    for (let next = queue.next(); !next.done; next = queue.next()) await work(next.value, slot);
  };
  await Promise.all(Array.from({ length: slots }, worker));
}
