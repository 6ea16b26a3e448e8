import { randomUUID } from 'node:crypto';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Workbench } from './workbench.ts';

// online-judge-tools and BAPCtools, where OJ_COMMAND and BT_COMMAND say how to start them.

export interface PeerWork {
  /** A folder of the workbench with NAME.in and NAME.out files. */
  tests: string;
  /** A C source in the workbench, and the executable that was built from it. */
  source: string;
  executable: string;
  isRight: boolean;
}

/** BAPCtools reads only Kattis packages. */
function layOutPackage(bench: Workbench, { tests, source }: PeerWork): string {
  const name = `package${tests.replace(/[^a-z\d]/g, '')}`;
  const yaml = `problem_format_version: 2025-09\nname: Bench\nuuid: ${randomUUID()}\nlimits: { time_limit: 10, output: 1024 }\n`;
  bench.write({
    [`${name}/problem.yaml`]: yaml,
    [`${name}/statement/problem.en.tex`]: '\\problemname{Bench}\n',
  });
  for (const file of readdirSync(join(bench.folder, tests))) {
    cpSync(
      join(bench.folder, tests, file),
      join(bench.folder, name, 'data/secret', file.replace(/\.out$/, '.ans')),
    );
  }
  cpSync(join(bench.folder, source), join(bench.folder, name, 'submissions/accepted/solution.c'));
  return name;
}

/** The same work for each peer that is there, one job at a time. */
export function peerTasks(bench: Workbench, work: PeerWork): Record<string, () => void> {
  const { OJ_COMMAND: oj, BT_COMMAND: bt } = process.env;
  const exitCode = work.isRight ? 0 : 1;
  const tasks: Record<string, () => void> = {};
  if (oj)
    tasks.oj = () =>
      bench.bash(`${oj} test -d ${work.tests} -c ./${work.executable} >/dev/null 2>&1`, exitCode);
  if (bt) {
    const folder = layOutPackage(bench, work);
    // It also exits with 1 on a mere warning, so its verdict is read. It leaves its builds and outputs in TMPDIR.
    const verdict = work.isRight ? 'AC' : 'WA';
    tasks.BAPCtools = () =>
      bench.bash(
        `export TMPDIR=$PWD; cd ${folder} && ${bt} run --no-generate --no-bar --jobs 1 2>&1 | grep 'solution.c: *${verdict} '`,
      );
  }
  return tasks;
}

export function peerRatios(times: Record<string, number>, baselineMs: number): Record<string, number> {
  const peers = Object.entries(times).filter(([name]) => name === 'oj' || name === 'BAPCtools');
  return Object.fromEntries(peers.map(([name, ms]) => [name, ms / baselineMs]));
}
