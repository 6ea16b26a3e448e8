import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { median } from 'simple-statistics';
import { type Ratio, timeInTurn } from './ratio.ts';
import { BARE_NODE, JUDGE, onWorkbench, timeRatio, type Workbench } from './workbench.ts';

// From an edit to its verdict. Each edit is new text, so no build comes from the cache.

const WATCHED_SAVES = 31;

async function cppEdit(bench: Workbench): Promise<Ratio> {
  const edit = () =>
    bench.write({
      'a.cpp': `// ${performance.now()}\n#include <bits/stdc++.h>\nint main() { std::vector<long> v(2); std::cin >> v[0] >> v[1]; std::sort(v.begin(), v.end()); std::cout << v[0] + v[1] << "\\n"; }\n`,
    });
  const afterEdit = (work: () => unknown) => () => {
    edit();
    work();
  };
  const times = await timeInTurn(
    {
      plain: afterEdit(() => bench.bash('g++ -O2 a.cpp -o plain && ./plain <1.in | cmp -s - 1.out')),
      judge: afterEdit(() => bench.run([...JUDGE, 'run', 'a.cpp'])),
    },
    7,
  );
  return {
    work: 'edit C++ with bits/stdc++.h, get the verdict',
    baseline: 'g++ -O2 and run',
    required: { atMost: 0.45 },
    ...timeRatio(times.judge, times.plain),
  };
}

async function watchedSave(bench: Workbench): Promise<Ratio> {
  const edit = () =>
    bench.write({
      'a.ts': `import { readFileSync } from 'node:fs';\nconst [a, b]: number[] = readFileSync(0, 'utf8').split(' ').map(Number);\nconsole.log(a + b); // ${performance.now()}\n`,
    });
  edit();
  const [node = '', ...args] = JUDGE;
  const watcher = spawn(node, [...args, 'run', 'a.ts', '--watch'], {
    cwd: bench.folder,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const verdict = async () => {
    for (let printed = ''; !/^AC +accepted/m.test(printed); ) {
      printed += (await once(watcher.stdout, 'data', { signal: AbortSignal.timeout(20_000) }))[0];
    }
  };
  const timed = async (work: () => unknown) => {
    // Lets the watcher come to rest, as it does while a person types.
    await pause(150);
    const start = performance.now();
    await work();
    return performance.now() - start;
  };
  const [saves, starts]: [number[], number[]] = [[], []];
  try {
    await verdict();
    for (let round = 0; round < WATCHED_SAVES; round++) {
      saves.push(
        await timed(() => {
          edit();
          return verdict();
        }),
      );
      starts.push(await timed(() => bench.run(BARE_NODE)));
    }
  } finally {
    watcher.kill('SIGINT');
    await once(watcher, 'exit');
  }
  return {
    work: 'save to verdict under --watch, TypeScript',
    baseline: 'node -e 0',
    aim: 3,
    ...timeRatio(median(saves), median(starts)),
  };
}

export function measure(): Promise<Ratio[]> {
  return onWorkbench(async (bench) => {
    bench.write({ '1.in': '1 2\n', '1.out': '3\n' });
    return [await cppEdit(bench), await watchedSave(bench)];
  });
}
