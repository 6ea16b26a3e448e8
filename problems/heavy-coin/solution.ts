// A weighing has three outcomes, so it can cut the suspects to a third: ⌈log₃ N⌉ weighings in all.

import { hear, say } from './talk.ts';

function findHeavy(coins: number): number {
  let first = 1;
  for (let suspects = coins; suspects > 1; ) {
    const pan = Math.ceil(suspects / 3);
    say(`? ${first} ${first + pan} ${pan}`);
    const [reply] = hear();
    if (reply !== 'LEFT') first += reply === 'RIGHT' ? pan : 2 * pan;
    suspects = reply === 'EVEN' ? suspects - 2 * pan : pan;
  }
  return first;
}

for (let cases = Number(hear()[0]); cases > 0; cases--) say(`! ${findHeavy(Number(hear()[0]))}`);
