import { formatMemory } from '../../model/wording.ts';
import { peerRatios, peerTasks } from './peers.ts';
import { type Ratio, timeInTurn } from './ratio.ts';
import { BARE_NODE, JUDGE, onWorkbench, timeRatio, type Workbench } from './workbench.ts';

// The comparer on large outputs. The solution only copies its input, which is the output to be judged.

const COPY_C =
  '#include <unistd.h>\nint main(void) { static char b[1 << 17]; for (long n; (n = read(0, b, sizeof b)) > 0;) if (write(1, b, n) != n) return 1; }\n';
const MEMORY_BOUND_MB = 150;

function cases(count: number, answer: (number: number) => string): string {
  return Array.from({ length: count }, (_, index) => `Case #${index + 1}: ${answer(index + 1)}\n`).join('');
}

/** About 50 bytes a case. */
function answerOf(megabytes: number): string {
  return cases(megabytes * 21_000, (number) =>
    [7919, 104_729, 1_299_709].map((prime) => 1e10 + ((number * prime) % 9e10)).join(' '),
  );
}

async function fiftyMegabytes(
  bench: Workbench,
  name: string,
  answer: string,
  output: string,
): Promise<Ratio[]> {
  const folder = name.replace(/\W/g, '');
  const isRight = name !== 'one wrong line';
  bench.write({ [`${folder}/1.in`]: output, [`${folder}/1.out`]: answer });
  const command = [...JUDGE, 'run', folder, 'copy.c'];
  // `cmp` stops at a difference, so where the judge must read on it is given equal files.
  const copied = `${folder}/1.${isRight ? 'out' : 'in'}`;
  const baseline = () =>
    bench.bash(`cat <${copied} >file; cmp -s file ${folder}/1.out; "${BARE_NODE[0]}" -e 0; rm file`);
  const times = await timeInTurn({ baseline, judge: () => bench.run(command, isRight ? 0 : 1) }, 11);
  // oj calls other white space wrong, so that work is not the same for it.
  const peers =
    name === 'other white space'
      ? {}
      : peerTasks(bench, { tests: folder, source: 'copy.c', executable: 'copy', isRight });
  const beside = Object.keys(peers).length > 0 ? await timeInTurn({ baseline, ...peers }, 1) : times;
  const { memoryMb } = bench.usageOf(command, isRight ? 0 : 1);
  return [
    {
      work: `50 MB of output, ${name}`,
      baseline: 'cat >file; cmp; node -e 0',
      required: { atMost: 3 },
      aim: 1.5,
      ...timeRatio(times.judge, times.baseline),
      peers: peerRatios(beside, beside.baseline),
    },
    {
      work: "  the judge's memory",
      baseline: `${MEMORY_BOUND_MB} MB`,
      required: { atMost: 1 },
      ratio: memoryMb / MEMORY_BOUND_MB,
      detail: formatMemory(memoryMb),
    },
  ];
}

async function tenfold(bench: Workbench): Promise<Ratio[]> {
  const command = (megabytes: number) => {
    const answer = answerOf(megabytes);
    bench.write({ [`${megabytes}/1.in`]: answer.replaceAll('\n', ' \n'), [`${megabytes}/1.out`]: answer });
    return [...JUDGE, 'run', String(megabytes), 'copy.c'];
  };
  const [small, large] = [command(20), command(200)];
  const times = await timeInTurn({ small: () => bench.run(small), large: () => bench.run(large) }, 5);
  const [smallMb, largeMb] = [bench.usageOf(small).memoryMb, bench.usageOf(large).memoryMb];
  const detail = `${formatMemory(largeMb)} against ${formatMemory(smallMb)}`;
  return [
    {
      work: '200 MB of output, other white space',
      baseline: '20 MB of it',
      required: { atMost: 11 },
      ...timeRatio(times.large, times.small),
    },
    {
      work: "  the judge's memory",
      baseline: 'that for 20 MB',
      required: { atMost: 1.2 },
      ratio: largeMb / smallMb,
      detail,
    },
  ];
}

async function decimals(bench: Workbench): Promise<Ratio[]> {
  const validator = process.env.KATTIS_VALIDATOR;
  if (!validator) return [];
  const value = (number: number) => Math.sqrt(number) * 3.7;
  bench.write({
    answer: cases(1e6, (number) => value(number).toFixed(9)),
    output: cases(1e6, (number) => value(number).toFixed(7)),
    'feedback/.keep': '',
  });
  const times = await timeInTurn(
    {
      kattis: () => bench.bash(`${validator} answer answer feedback/ float_tolerance 1e-6 <output`, 42),
      judge: () => bench.run([...JUDGE, 'check', 'answer', 'output', '--tolerance', '1e-6']),
    },
    5,
  );
  return [
    {
      work: 'a million decimal cases under a tolerance',
      baseline: "Kattis's default validator",
      aim: 1,
      ...timeRatio(times.judge, times.kattis),
    },
  ];
}

export function measure(): Promise<Ratio[]> {
  return onWorkbench(async (bench) => {
    bench.compile({ copy: COPY_C });
    const answer = answerOf(50);
    return [
      ...(await fiftyMegabytes(bench, 'right', answer, answer)),
      ...(await fiftyMegabytes(
        bench,
        'one wrong line',
        answer,
        answer.replace(/#1000000: \d/, '#1000000: 0'),
      )),
      ...(await fiftyMegabytes(bench, 'other white space', answer, answer.replaceAll('\n', ' \n'))),
      ...(await tenfold(bench)),
      ...(await decimals(bench)),
    ];
  });
}
