import { median, shuffle, sum } from 'simple-statistics';
import type { LimitedTest } from '../../model/problem.ts';
import type { ProgramSource } from '../../model/program.ts';
import type { TestResult } from '../../model/result.ts';
import { isFailure } from '../../model/verdict.ts';
import { watchLoad, yardstickMs } from './machine.ts';
import { msOf, type Stopwatch } from './stopwatch.ts';

/** One program on one test, and what the rounds have found so far. */
export interface Lane {
  program: ProgramSource;
  test: LimitedTest;
  results: TestResult[];
  /** The run that failed; the lane then runs no more. */
  failure?: TestResult;
}

export interface RoundOptions {
  /** Left out, it follows from how long a round takes. */
  runs?: number;
  warmups: number;
}

export interface Rounds {
  runs: number;
  /** The share of the machine that other processes took. */
  otherLoad: number | null;
  yardstickMs: number;
}

const AIM_MS = 3000;
const PATIENCE_MS = 30_000;
const RUNS = { slow: 5, least: 10, most: 100 };

/** Settled beforehand: stopping once a difference shows would find differences that are not there. */
export function runsFor(roundMs: number): number {
  const least = Math.min(RUNS.least, Math.max(RUNS.slow, Math.floor(PATIENCE_MS / roundMs)));
  return Math.max(least, Math.min(RUNS.most, Math.floor(AIM_MS / roundMs)));
}

/** The lanes of a heat run back to back, in a new order each time, so none gains by its place. */
async function runRound(watch: Stopwatch, heats: Lane[][], isKept: boolean): Promise<void> {
  for (const lane of heats.flatMap((heat) => shuffle(heat))) {
    if (lane.failure) continue;
    const { result } = await watch.time(lane.program, lane.test);
    if (isFailure(result.verdict)) lane.failure = result;
    else if (isKept) lane.results.push(result);
  }
}

/** Fills in the lanes, one run at a time. */
export async function runRounds(watch: Stopwatch, heats: Lane[][], options: RoundOptions): Promise<Rounds> {
  let { runs } = options;
  const round = async (isKept: boolean) => {
    const startedAt = performance.now();
    await runRound(watch, heats, isKept);
    runs ??= runsFor(performance.now() - startedAt);
  };
  for (let done = 0; done < options.warmups; done++) {
    watch.say('warming up');
    await round(false);
  }
  const otherLoadSince = watchLoad();
  const yardsticks: number[] = [];
  do {
    watch.say(`round ${yardsticks.length + 1}${runs ? ` of ${runs}` : ''}`);
    await round(true);
    yardsticks.push(yardstickMs());
  } while (yardsticks.length < (runs ?? 0));
  const results = heats.flat().flatMap((lane) => lane.results);
  const otherLoad = otherLoadSince({
    cpuMs: sum(results.map((result) => msOf(result, 'cpu'))),
    wallMs: sum(results.map((result) => msOf(result, 'wall'))),
  });
  return { runs: yardsticks.length, otherLoad, yardstickMs: median(yardsticks) };
}
