import { appendFileSync, cpSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, delimiter, join, resolve } from 'node:path';
import { type Ratio, timed } from './ratio.ts';
import { backgroundWork, JUDGE, onWorkbench, timeRatio, type Workbench } from './workbench.ts';

// Real Kattis packages, from JUDGE_BENCH_PACKAGES, against the peer that reads each. A cold run takes long, so each is timed once.

const LEAST_SOLUTIONS = 10;
const JOBS = ['--jobs', String(availableParallelism())];

interface Tool {
  name: string;
  folder: string;
  /** Gives the solutions that got what they declare, as `accepted/NAME`. */
  run(): string[];
}

function copyFor(bench: Workbench, tool: string, original: string): string {
  const folder = join(bench.folder, tool, basename(original));
  cpSync(original, folder, { recursive: true, dereference: true });
  return folder;
}

function jamjudge(bench: Workbench, original: string, cache: string): Tool {
  const folder = copyFor(bench, 'jamjudge', original);
  const options = { cwd: folder, env: { ...process.env, JUDGE_CACHE: cache } };
  // This builds the supervisor, which is done once for an install and not for each package.
  bench.write({ 'first/1.in': '', 'first/1.out': '', 'first/empty.sh': 'true' });
  bench.run([...JUDGE, 'run', 'empty.sh'], 0, { ...options, cwd: join(bench.folder, 'first') });
  return {
    name: 'judge verify',
    folder,
    run() {
      // A validator that cannot run here gives the exit code 3, so the findings are read.
      const { stdout } = bench.run(
        ['bash', '-c', '"$@"; true', '-', ...JUDGE, 'verify', '--json', ...JOBS],
        0,
        options,
      );
      const findings: { topic: string; status: string; message: string }[] = JSON.parse(stdout).findings;
      return findings
        .filter(({ topic, status }) => topic === 'attempt' && status === 'ok')
        .flatMap(({ message }) => message.match(/(?<=^submissions\/)\S+/) ?? []);
    },
  };
}

function bapctools(bench: Workbench, original: string, bt: string): Tool {
  const folder = copyFor(bench, 'bapctools', original);
  // It keeps its builds there.
  const temporary = join(bench.folder, 'bapctools-cache');
  mkdirSync(temporary);
  const options = { cwd: folder, env: { ...process.env, TMPDIR: temporary } };
  // It also exits with 1 on a mere warning, so its verdicts are read.
  const script = `${bt} run --no-generate --no-bar ${JOBS.join(' ')} </dev/null 2>&1; true`;
  return {
    name: 'bt run',
    folder,
    run: () =>
      bench.run(['bash', '-c', script], 0, options).stdout.match(/^\S+(?=: +(AC|WA|TLE|RTE)\b)/gm) ?? [],
  };
}

const PROBLEMTOOLS_FOLDERS: Record<string, string> = {
  AC: 'accepted',
  PAC: 'partially_accepted',
  WA: 'wrong_answer',
  TLE: 'time_limit_exceeded',
  RTE: 'run_time_error',
};

function problemtools(bench: Workbench, original: string, verifyproblem: string): Tool {
  const folder = copyFor(bench, 'problemtools', original);
  const script = `${verifyproblem} "$1" --parts submissions --threads ${availableParallelism()} 2>&1; true`;
  return {
    name: 'verifyproblem',
    folder,
    run: () =>
      [
        ...bench
          .run(['bash', '-c', script, '-', folder])
          .stdout.matchAll(/^ +(\w+) submission (\S+) .* OK/gm),
      ].map(([, verdict = '', name]) => `${PROBLEMTOOLS_FOLDERS[verdict]}/${name}`),
  };
}

/** BAPCtools reads no legacy package. */
function peerFor(bench: Workbench, original: string): Tool | undefined {
  const { BT_COMMAND: bt, VERIFYPROBLEM_COMMAND: verifyproblem } = process.env;
  if (/^problem_format_version: *['"]?20/m.test(readFileSync(join(original, 'problem.yaml'), 'utf8')))
    return bt ? bapctools(bench, original, bt) : undefined;
  return verifyproblem ? problemtools(bench, original, verifyproblem) : undefined;
}

function editSolution({ folder }: Tool): void {
  const accepted = join(folder, 'submissions', 'accepted');
  const name = readdirSync(accepted)
    .sort()
    .find((file) => /\.(cc|cpp)$/.test(file));
  if (!name) throw new Error(`${accepted} has no solution in C++ to edit.`);
  appendFileSync(join(accepted, name), '\nint edited_for_the_benchmark;\n');
}

function measurePackage(original: string): Promise<Ratio[]> {
  return onWorkbench(async (bench) => {
    const cache = join(bench.folder, 'cache');
    const [ours, theirs] = [jamjudge(bench, original, cache), peerFor(bench, original)];
    if (!theirs) return [];
    const compare = async (when: string, aim: number): Promise<Ratio> => {
      const judged: string[][] = [];
      const ms = timed(() => judged.push(ours.run()));
      await backgroundWork(cache);
      const baselineMs = timed(() => judged.push(theirs.run()));
      const [byUs, byThem] = judged.map((names) => [...new Set(names)].sort().join(' '));
      const count = judged[0]?.length ?? 0;
      if (byUs !== byThem || count < LEAST_SOLUTIONS)
        throw new Error(`Both must judge the same ${LEAST_SOLUTIONS} or more solutions:\n${byUs}\n${byThem}`);
      const work = `${ours.name} of ${basename(original)}, with ${count} solutions, ${when}`;
      return { work, baseline: theirs.name, aim, ...timeRatio(ms, baselineMs) };
    };
    const cold = await compare('cold', 0.5);
    for (const tool of [ours, theirs]) editSolution(tool);
    return [cold, await compare('after an edit of an accepted one in C++', 0.1)];
  });
}

export async function measure(): Promise<Ratio[]> {
  const ratios: Ratio[] = [];
  for (const given of process.env.JUDGE_BENCH_PACKAGES?.split(delimiter) ?? [])
    ratios.push(...(await measurePackage(resolve(given))));
  return ratios;
}
