import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { type ByHand, CPP, editIn, installedLanguages } from './by-hand.ts';
import { type Ratio, timeInTurn } from './ratio.ts';
import { BARE_NODE, JUDGE, onWorkbench, timeRatio, type Workbench } from './workbench.ts';

// From an edit to its verdict, beside the contestant's own shell line.

async function edited(bench: Workbench, language: ByHand): Promise<Ratio> {
  const { label, file, line, aim, rounds } = language;
  const tasks = {
    byHand() {
      editIn(bench, language);
      bench.bash(`${line}; "${BARE_NODE[0]}" -e 0`);
    },
    judge() {
      editIn(bench, language);
      bench.run([...JUDGE, 'run', 'tests', file]);
    },
  };
  // What speeds a compiler up is prepared by its second build, which is the warm-up below.
  tasks.judge();
  const times = await timeInTurn(tasks, rounds);
  return {
    work: `edit ${label}, 3 tests`,
    baseline: 'by hand; node -e 0',
    required: language.name === CPP.name ? { atMost: 0.45 } : undefined,
    aim,
    ...timeRatio(times.judge, times.byHand),
  };
}

async function firstRuns(bench: Workbench): Promise<Ratio[]> {
  let env = process.env;
  const judge = () => {
    editIn(bench, CPP);
    bench.run([...JUDGE, 'run', 'tests', CPP.file], 0, { env });
  };
  const { plain, first, second } = await timeInTurn(
    {
      plain: () => bench.bash(CPP.build),
      first() {
        env = { ...process.env, JUDGE_CACHE: mkdtempSync(join(bench.folder, 'cache-')) };
        judge();
      },
      second: judge,
    },
    3,
  );
  return [
    {
      work: 'the first C++ run, with an empty cache',
      baseline: 'g++ -O2',
      aim: 1.5,
      ...timeRatio(first, plain),
    },
    { work: 'the second, which precompiles the header', baseline: 'g++ -O2', ...timeRatio(second, plain) },
  ];
}

export function measure(): Promise<Ratio[]> {
  return onWorkbench(async (bench) => {
    bench.writeSumTests('tests', 3);
    const ratios: Ratio[] = [];
    for (const language of await installedLanguages()) ratios.push(await edited(bench, language));
    return [...ratios, ...(await firstRuns(bench))];
  });
}
