import { join } from 'node:path';
import { filesBelow, isFolder, statOf } from '../files/listing.ts';
import { readMemo, writeMemo } from '../files/memos.ts';
import { shownPath } from '../files/places.ts';
import type { RunEvent } from '../model/events.ts';
import { globMatcher } from '../model/expectations/glob.ts';
import type { Job, JobResult } from '../model/job.ts';
import { limitFrom, type TimeLimitRule } from '../model/limits.ts';
import type { Problem } from '../model/problem.ts';
import type { ProgramSource } from '../model/program.ts';
import { notRun } from '../model/result.ts';
import { asSolutionOf } from '../model/solution.ts';
import type { LimitedTest } from '../model/test.ts';
import { formatDuration, formatTimeLimit } from '../model/wording.ts';
import { withLimits } from './default-limits.ts';
import { judgeAll } from './judge-all.ts';
import { runJob } from './run-job.ts';
import { localRunner } from './runner.ts';
import type { Session } from './session.ts';

/** A submission that takes longer than this bounds nothing; `judge verify` then reports it as too slow. */
const CALIBRATION_LIMIT_MS = 60_000;

/** Runs a job that is timed, in a way that keeps its own results. */
export type Timer = (job: Job) => Promise<JobResult>;

/** A solution with the tests on which it must be fast enough. */
interface Bound {
  source: ProgramSource;
  tests: LimitedTest[];
}

function boundsOf(problem: Problem): Bound[] {
  const tests = (problem.allTests ?? problem.tests).map((test) =>
    withLimits({ ...test, limits: { ...test.limits, timeMs: CALIBRATION_LIMIT_MS } }),
  );
  return problem.solutions.flatMap(({ source, expectation }) => {
    const fastOn = expectation?.fastOn.map(globMatcher) ?? [];
    const timed = tests.filter((test) => fastOn.some((covers) => covers(test.name)));
    return timed.length > 0 ? { source: asSolutionOf(problem, source), tests: timed } : [];
  });
}

/** The time of each test, of those solutions that can be built here and finish. */
async function timesOf(session: Session, problem: Problem, bounds: Bound[], time: Timer): Promise<number[]> {
  const untilItHangs = () => {
    let hangs = false;
    return async (job: Job) => {
      const result = hangs ? notRun(job.test, null) : await time(job);
      hangs ||= result.verdict === 'TLE';
      return result;
    };
  };
  const emit = (event: RunEvent) => {
    if (event.type === 'start')
      session.emit({ type: 'progress', text: `timing ${event.solution} to find the time limit` });
  };
  const entries = bounds.map(({ source, tests }) => ({
    problem: { ...problem, tests, defaults: [] },
    solution: { name: shownPath(source.path), source },
    run: untilItHangs(),
  }));
  return (await judgeAll(session, entries, localRunner(session), { emit }))
    .filter(({ tests }) => tests.every(({ verdict }) => verdict !== 'TLE'))
    .flatMap(({ tests }) =>
      tests.flatMap((test) => (test.verdict === 'JE' ? [] : (test.cpuMs ?? test.wallMs ?? []))),
    );
}

/** Changes with the submissions and the inputs, and not with a solution that the user keeps beside them. */
function fingerprint(bounds: Bound[]): string {
  const stamp = (path: string): unknown =>
    isFolder(path) ? filesBelow(path).map((name) => stamp(join(path, name))) : [path, statOf(path)?.mtimeMs];
  const inputs = new Set(bounds.flatMap(({ tests }) => tests.map(({ input }) => input)));
  return JSON.stringify([
    'slowest accepted run',
    process.env.PATH,
    bounds.map(({ source, tests }) => [source, stamp(source.path), tests.length]),
    [...inputs].map((input) => (typeof input === 'string' ? stamp(input) : input)),
  ]);
}

async function slowestMs(session: Session, problem: Problem, timer?: Timer): Promise<number | undefined> {
  const bounds = boundsOf(problem);
  const question = fingerprint(bounds);
  const known = timer ? undefined : readMemo(question);
  if (known !== undefined) return Number(known);
  const times = await timesOf(session, problem, bounds, timer ?? ((job) => runJob(session, job)));
  if (times.length === 0) return undefined;
  const slowest = times.reduce((most, time) => Math.max(most, time));
  writeMemo(question, String(slowest));
  return slowest;
}

/** The limit of a package that states none. The timing behind it is kept until the package changes. */
export async function deriveTimeLimit(
  session: Session,
  problem: Problem,
  rule: TimeLimitRule,
  timer?: Timer,
): Promise<number | undefined> {
  const slowest = await slowestMs(session, problem, timer);
  const limit = slowest === undefined ? undefined : limitFrom(rule, slowest);
  const basis =
    slowest === undefined || limit === undefined
      ? 'none of its accepted submissions runs here to give one'
      : `${formatTimeLimit(limit)} follows from its slowest accepted submission, ${formatDuration(slowest)} here`;
  session.emit({
    type: 'note',
    text: `${problem.name} states no time limit; ${basis}.`,
    advice: limit === undefined ? { kind: 'set-time-limit' } : undefined,
  });
  return limit;
}
