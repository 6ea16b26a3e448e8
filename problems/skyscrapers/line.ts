// Everything that one line can tell, without listing its N! orders.
//
// Build the line from the front. A building is seen from the front if it is taller than all those used
// so far, and from the back if it is taller than all those left over. Both depend only on the *set* of
// heights used, so the orders are the paths through the 2^N sets. Along a path we count down the buildings
// still to be seen: from the front until the tallest stands, from the back after that. One pass forward
// and one pass back find the steps that lie on a whole path. Time: O(N 2^N), far less once notes are few.

import { type Heights, MAX_SIZE, only, upTo } from './heights.ts';

/** A set of countdowns: bit k says that exactly k more buildings are to be seen. */
type Countdowns = number;

const NONE_TO_SEE: Countdowns = 0b01;
const ONE_TO_SEE: Countdowns = 0b10;

// Shared between calls, which leave them zeroed: this is the hot path.
/** For each set of used heights, the countdowns with which a path arrives there. */
const arriving = new Uint16Array(2 ** MAX_SIZE);
/** Those of them with which a path also goes on to the end. */
const finishing = new Uint16Array(2 ** MAX_SIZE);
/** The sets reached, smaller ones first, and how many heights each holds. */
const reached = new Uint16Array(2 ** MAX_SIZE);
const lengths = new Uint8Array(2 ** MAX_SIZE);

/** For each square, the heights it has in some order that fits the notes and both clues. All empty if none does. */
export function narrowLine(notes: readonly Heights[], front: number, back: number): Heights[] {
  const size = notes.length;
  const all = upTo(size);
  const top = only(size);
  const behindTop = countdownsOf(back, size) >> 1;

  let count = 1;
  arriving[0] = countdownsOf(front, size);
  for (let index = 0; index < count; index++) {
    const used = reached[index] ?? 0;
    if (used === all) break;
    const place = lengths[index] ?? 0;
    const before = arriving[used] ?? 0;
    for (let options = (notes[place] ?? 0) & ~used; options !== 0; options &= options - 1) {
      const building = options & -options;
      const next = used | building;
      let after = before;
      if (building === top) after = before & ONE_TO_SEE ? behindTop : 0;
      else if (building > used || building > (all ^ next)) after >>= 1;
      if (after === 0) continue;
      const known = arriving[next] ?? 0;
      arriving[next] = known | after;
      if (known !== 0) continue;
      reached[count] = next;
      lengths[count++] = place + 1;
    }
  }

  const narrowed = notes.map(() => 0);
  finishing[all] = (arriving[all] ?? 0) & NONE_TO_SEE;
  for (let index = count - 1; index >= 0; index--) {
    const used = reached[index] ?? 0;
    if (used === all) continue;
    const place = lengths[index] ?? 0;
    for (let options = (notes[place] ?? 0) & ~used; options !== 0; options &= options - 1) {
      const building = options & -options;
      const next = used | building;
      let before = finishing[next] ?? 0;
      if (building === top) before = before & behindTop ? ONE_TO_SEE : 0;
      else if (building > used || building > (all ^ next)) before <<= 1;
      before &= arriving[used] ?? 0;
      if (before === 0) continue;
      finishing[used] = (finishing[used] ?? 0) | before;
      narrowed[place] = (narrowed[place] ?? 0) | building;
    }
  }

  arriving.fill(0);
  finishing.fill(0);
  return narrowed;
}

/** Without a clue, any number of buildings from 1 to N may be seen. */
function countdownsOf(clue: number, size: number): Countdowns {
  return clue === 0 ? upTo(size) << 1 : 1 << clue;
}
