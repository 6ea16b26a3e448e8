import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { suggest } from '../../model/names.ts';
import { bundle } from '../bundle.ts';
import type { Ratio } from './ratio.ts';

// usage: npm run bench [-- PART...]

const PARTS = new Map<string, () => Promise<{ measure(): Promise<Ratio[]> }>>([
  ['small-tests', () => import('./small-tests.ts')],
  ['large-output', () => import('./large-output.ts')],
  ['editing', () => import('./editing.ts')],
  ['watching', () => import('./watching.ts')],
  ['limits', () => import('./limits.ts')],
  ['interactive', () => import('./interactive.ts')],
  ['stress', () => import('./stress.ts')],
  ['solve', () => import('./solve.ts')],
  ['sandbox', () => import('./sandbox.ts')],
  ['grading', () => import('./grading.ts')],
  ['repository', () => import('./repository.ts')],
  ['verify', () => import('./verify.ts')],
  ['kata', () => import('./kata.ts')],
  ['leetcode', () => import('./leetcode.ts')],
  ['solvers', () => import('./solvers.ts')],
  ['sudoku', () => import('./sudoku.ts')],
]);

function holds({ ratio, required }: Ratio): boolean {
  return !required || ('atMost' in required ? ratio <= required.atMost : ratio >= required.atLeast);
}

function describe(line: Ratio): string {
  const { work, baseline, ratio, required, aim, peers = {}, detail } = line;
  const isThroughput = required !== undefined && 'atLeast' in required;
  const bounds = [
    required &&
      `${isThroughput ? 'at least' : 'at most'} ${Object.values(required)[0]}×: ${holds(line) ? 'holds' : 'FAILS'}`,
    aim && `aim ${aim}×: ${(isThroughput ? ratio >= aim : ratio <= aim) ? 'met' : 'missed'}`,
    ...Object.entries(peers).map(([name, theirs]) => `${name} ${theirs.toFixed(1)}×`),
  ];
  return `${work}\n    ${ratio.toFixed(2)}× ${baseline} (${detail})  ${bounds.filter(Boolean).join(', ')}`;
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : [...PARTS.keys()];
const unknown = chosen.find((name) => !PARTS.has(name));
if (unknown !== undefined) {
  console.error(`The benchmark has no part "${unknown}". ${suggest(unknown, [...PARTS.keys()])}`);
  process.exit(2);
}

// It triples the start-up time of every Node, the baseline's too, which would flatter the ratios.
delete process.env.NODE_EXTRA_CA_CERTS;
const home = mkdtempSync(join(tmpdir(), 'judge-bench-'));
Object.assign(process.env, { JUDGE_CACHE: home, JUDGE_CONFIG: home, JUDGE_DATA: home });
try {
  await bundle();
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
  for (const name of [
    'OJ_COMMAND',
    'BT_COMMAND',
    'VERIFYPROBLEM_COMMAND',
    'JUDGE_BENCH_PACKAGES',
    'KATTIS_VALIDATOR',
    'JUDGE_OUTSIDE_DATA',
  ]) {
    if (!process.env[name]) console.log(`${name} is not set, so what needs it is left out.`);
  }
  for (const name of chosen) {
    for (const line of (await (await PARTS.get(name)?.())?.measure()) ?? []) {
      console.log(describe(line));
      if (!holds(line)) process.exitCode = 1;
    }
  }
} finally {
  rmSync(home, { recursive: true, force: true });
}
