import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { median } from 'simple-statistics';
import { editIn, installedLanguages } from './by-hand.ts';
import type { Ratio } from './ratio.ts';
import { BARE_NODE, backgroundWork, JUDGE, onWorkbench, timeRatio, type Workbench } from './workbench.ts';

// From a save to its verdict under `--watch`.

const AIMS: Record<string, number> = { cpp: 0.25, java: 0.3, kotlin: 0.3, csharp: 0.3 };

const TYPESCRIPT = {
  file: 'a.ts',
  source: `import { readFileSync } from 'node:fs';
const [a, b]: number[] = readFileSync(0, 'utf8').split(' ').map(Number);
console.log((a + b) % EDIT);`,
  rounds: 31,
};

async function watchedSave(
  bench: Workbench,
  tests: string,
  program: typeof TYPESCRIPT,
  baseline: () => unknown,
) {
  editIn(bench, program);
  const [node = '', ...args] = JUDGE;
  const watcher = spawn(node, [...args, 'run', tests, program.file, '--watch'], {
    cwd: bench.folder,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const verdict = async () => {
    for (let printed = ''; !/^AC +accepted/m.test(printed); ) {
      printed += (await once(watcher.stdout, 'data', { signal: AbortSignal.timeout(120_000) }))[0];
    }
  };
  const timed = async (work: () => unknown) => {
    // Lets the watcher come to rest, as it does while a person types.
    await pause(150);
    const start = performance.now();
    await work();
    return performance.now() - start;
  };
  const [saves, baselines]: [number[], number[]] = [[], []];
  try {
    await verdict();
    await pause(300);
    await backgroundWork();
    for (let round = 0; round < program.rounds; round++) {
      saves.push(
        await timed(() => {
          editIn(bench, program);
          return verdict();
        }),
      );
      baselines.push(await timed(baseline));
    }
  } finally {
    watcher.kill('SIGINT');
    await once(watcher, 'exit');
  }
  return timeRatio(median(saves), median(baselines));
}

export function measure(): Promise<Ratio[]> {
  return onWorkbench(async (bench) => {
    bench.writeSumTests('one', 1);
    bench.writeSumTests('tests', 3);
    const ratios: Ratio[] = [
      {
        work: 'save to verdict under --watch, TypeScript',
        baseline: 'node -e 0',
        aim: 3,
        ...(await watchedSave(bench, 'one', TYPESCRIPT, () => bench.run(BARE_NODE))),
      },
    ];
    for (const language of await installedLanguages()) {
      // A save is quick, and its time varies more than a whole command's.
      const program = { ...language, rounds: Math.min(3 * language.rounds, TYPESCRIPT.rounds) };
      ratios.push({
        work: `the same in ${language.label}, 3 tests`,
        baseline: 'by hand',
        aim: AIMS[language.name] ?? 0.9,
        ...(await watchedSave(bench, 'tests', program, () => bench.bash(language.line))),
      });
    }
    return ratios;
  });
}
