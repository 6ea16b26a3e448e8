import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { median } from 'simple-statistics';
import { BUILT_IN } from '../../languages/rows.ts';
import { languageNamed } from '../../languages/table.ts';
import { type ByHand, CPP, editIn, installedLanguages } from './by-hand.ts';
import { type Ratio, timed, timeInTurn } from './ratio.ts';
import { BARE_NODE, backgroundWork, JUDGE, onWorkbench, timeRatio, type Workbench } from './workbench.ts';

// From an edit to its verdict, beside the contestant's own shell line.

const FIRST_EDIT_ROUNDS = 5;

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
  // What speeds a compiler up is prepared after its first build, or by its second, which is the warm-up below.
  tasks.judge();
  await backgroundWork();
  const times = await timeInTurn(tasks, rounds);
  return {
    work: `edit ${label}, 3 tests`,
    baseline: 'by hand; node -e 0',
    required: language.name === CPP.name ? { atMost: 0.45 } : undefined,
    aim,
    ...timeRatio(times.judge, times.byHand),
  };
}

/** Each round starts from an empty cache, and has the compiler's own time taken right after it. */
async function firstEdits(bench: Workbench, flags: string[], compilerFlags: string[]): Promise<Ratio[]> {
  async function row(work: string, aim: number, edits: (edit: () => number) => Promise<number[]>) {
    const [plain, rounds]: [number[], number[][]] = [[], []];
    while (rounds.length < FIRST_EDIT_ROUNDS) {
      const env = { ...process.env, JUDGE_CACHE: mkdtempSync(join(bench.folder, 'cache-')) };
      const edit = () => {
        editIn(bench, CPP);
        return timed(() => bench.run([...JUDGE, 'run', 'tests', CPP.file, ...flags], 0, { env }));
      };
      rounds.push(await edits(edit));
      // This ends the precompiling, which would slow the baseline.
      bench.run([...JUDGE, 'cache', 'clear'], 0, { env });
      for (const _ of [1, 2])
        plain.push(timed(() => bench.run(['g++', ...compilerFlags, CPP.file, '-o', 'plain'])));
    }
    const byEdit = (rounds[0] ?? []).map((_, at) => median(rounds.map((times) => times[at] ?? Number.NaN)));
    const ratio = timeRatio(Math.max(...byEdit), median(plain));
    return { work: [work, ...flags].join(' '), baseline: 'the compiler, same flags', aim, ...ratio };
  }
  return [
    await row('the slowest of the first three C++ edits', 1.3, async (edit) => [edit(), edit(), edit()]),
    await row('the second edit after 10 s', 0.4, async (edit) => {
      edit();
      await pause(10_000);
      return [edit()];
    }),
  ];
}

export function measure(): Promise<Ratio[]> {
  return onWorkbench(async (bench) => {
    bench.writeSumTests('tests', 3);
    const ratios: Ratio[] = [];
    for (const language of await installedLanguages()) ratios.push(await edited(bench, language));
    const { compile = [], debugFlags = [] } = languageNamed(BUILT_IN, CPP.name);
    const usual = compile.filter((word) => /^-(O|std=|D)/.test(word));
    ratios.push(...(await firstEdits(bench, [], usual)));
    return [...ratios, ...(await firstEdits(bench, ['--debug'], [...usual, ...debugFlags]))];
  });
}
