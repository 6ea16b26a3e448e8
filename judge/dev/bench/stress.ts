import { type Ratio, timeInTurn } from './ratio.ts';
import { JUDGE, onWorkbench } from './workbench.ts';

const ROUNDS = 2000;

const READ_ARRAY = `#include <stdio.h>
int main(void) {
  int n, a[10], best;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", a + i);
  best = a[0];`;

/** The largest sum of a subarray, found in two ways. */
const PROGRAMS = {
  gen: `#include <stdio.h>
#include <stdlib.h>
int main(int argc, char **argv) {
  srand(atoi(argv[1]));
  int n = 1 + rand() % 10;
  printf("%d\\n", n);
  while (n--) printf("%d%c", rand() % 41 - 20, n ? ' ' : '\\n');
}`,
  fast: `${READ_ARRAY}
  for (int i = 0, sum = 0; i < n; i++) if ((sum = a[i] + (sum > 0 ? sum : 0)) > best) best = sum;
  printf("%d\\n", best);
}`,
  brute: `${READ_ARRAY}
  for (int i = 0; i < n; i++) for (int j = i, sum = 0; j < n; j++) if ((sum += a[j]) > best) best = sum;
  printf("%d\\n", best);
}`,
};

const USUAL_LOOP = `for ((seed = 1; seed <= ${ROUNDS}; seed++)); do
  ./gen $seed > input
  ./fast < input > output
  ./brute < input > answer
  diff -w output answer || exit 1
done`;

/** The judge's time includes its start-up. Neither side's includes compiling. */
export function measure(): Promise<Ratio[]> {
  return onWorkbench(async (bench) => {
    bench.compile(PROGRAMS);
    const args = `stress ./fast --generator ./gen --against ./brute --runs ${ROUNDS} --jobs 2`.split(' ');
    const { judge, loop } = await timeInTurn(
      { judge: () => bench.run([...JUDGE, ...args]), loop: () => bench.bash(USUAL_LOOP) },
      3,
    );
    const rate = (ms: number) => Math.round((ROUNDS * 1000) / ms);
    return [
      {
        work: 'stress rounds a second, three tiny C programs on two cores',
        baseline: 'a bash loop with diff',
        ratio: loop / judge,
        required: { atLeast: 1.5 },
        detail: `${rate(judge)} against ${rate(loop)}`,
      },
    ];
  });
}
