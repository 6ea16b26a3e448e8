import { formatDuration } from '../../model/wording.ts';
import { type Ratio, timeInTurn } from './ratio.ts';
import { JUDGE, onWorkbench } from './workbench.ts';

const CASES = 100;

/** Each case takes as many steps of a random number generator as it says. */
const STEPS = `#include <stdio.h>
int main(void) {
  int cases;
  scanf("%d", &cases);
  for (int number = 1; number <= cases; number++) {
    unsigned long long steps, state;
    scanf("%llu %llu", &steps, &state);
    while (steps--) state = (state ^ state >> 29) * 6364136223846793005ULL + 1;
    printf("Case #%d: %llu\\n", number, state);
  }
}`;

function inputOf(cases: number, steps: number): string {
  return `${cases}\n${Array.from({ length: cases }, (_, at) => `${steps} ${1000 + at}\n`).join('')}`;
}

/** Both times include the judge's start-up, and that of the split its trial on the sample. */
export function measure(): Promise<Ratio[]> {
  return onWorkbench(async (bench) => {
    bench.compile({ steps: STEPS });
    bench.write({ 'sample.in': inputOf(3, 10), 'large.in': inputOf(CASES, 40_000_000) });
    const solve = (...args: string[]) =>
      bench.run([...JUDGE, 'solve', 'large.in', './steps', '--replace', ...args]);
    const { whole, split } = await timeInTurn(
      { whole: () => solve('-o', 'whole'), split: () => solve('-o', 'split', '--split', '--jobs', '2') },
      3,
    );
    bench.run(['cmp', 'whole', 'split']);
    return [
      {
        work: `solve --split, ${CASES} cases of equal weight on two cores, the same bytes out`,
        baseline: 'the speed without --split',
        ratio: whole / split,
        required: { atLeast: 1.7 },
        detail: `${formatDuration(split)} against ${formatDuration(whole)}`,
      },
    ];
  });
}
