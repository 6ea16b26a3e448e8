import { type Ratio, timeInTurn } from './ratio.ts';
import { JUDGE, onWorkbench, timeRatio } from './workbench.ts';

const ROUND_TRIPS = 100_000;

const SOURCES = {
  interactor: `#include <stdio.h>
int main(void) {
  for (int asked = ${ROUND_TRIPS}, reply; asked > 0; asked--) {
    printf("%d\\n", asked);
    fflush(stdout);
    if (scanf("%d", &reply) != 1 || reply != -asked) return 1;
  }
  puts("0");
}`,
  solution: `#include <stdio.h>
int main(void) {
  for (int asked; scanf("%d", &asked) == 1 && asked > 0; fflush(stdout)) printf("%d\\n", -asked);
}`,
};

/** The whole of `judge run`, its start-up included, beside the same two executables under a shell. */
export function measure(): Promise<Ratio[]> {
  return onWorkbench(async (bench) => {
    bench.compile(SOURCES);
    bench.write({ '1.in': '\n' });
    bench.run(['mkfifo', 'back']);
    const { judged, joined } = await timeInTurn(
      {
        judged: () => bench.run([...JUDGE, 'run', '.', 'solution', '--interactor', 'interactor', '-t', '60']),
        joined: () => bench.bash('./solution <back | ./interactor >back'),
      },
      7,
    );
    const work = `${ROUND_TRIPS.toLocaleString('en')} interactive round trips`;
    return [
      {
        work,
        baseline: 'two programs joined by a FIFO',
        required: { atMost: 1.2 },
        ...timeRatio(judged, joined),
      },
    ];
  });
}
