import { appendFileSync } from 'node:fs';
import * as judge from '../../index.ts';
import type * as Released from './released-types.ts';

// A program written against the release's library. It must still compile, and see what it saw then.

type ByType<Event extends { type: string }> = { [Type in Event['type']]: Extract<Event, { type: Type }> };
type Fits<Then, _Now extends Then> = true;

export type TypesThatStillFit = [
  Fits<Released.CaseTally, judge.CaseTally>,
  Fits<Released.CheckedCase, judge.CheckedCase>,
  Fits<
    judge.CaseChecker,
    (checked: Released.CheckedCase) => string | undefined | Promise<string | undefined>
  >,
  Fits<Released.Difference, judge.Difference>,
  Fits<Released.Finding, judge.Finding>,
  Fits<Released.Limits, judge.Limits>,
  Fits<judge.Limits, Released.Limits>,
  Fits<Released.Problem, judge.Problem>,
  Fits<Released.Ruling, judge.Ruling>,
  Fits<Released.Score, judge.Score>,
  Fits<Released.SolutionResult, judge.SolutionResult>,
  Fits<Released.StressResult, judge.StressResult>,
  Fits<Released.Test, judge.Test>,
  Fits<Released.TestResult, judge.TestResult>,
  Fits<Released.Timing, judge.Timing>,
  Fits<judge.Verdict, Released.Verdict>,
  Fits<Released.RunEvents, ByType<judge.RunEvent>>,
  Fits<Released.SessionEvents, ByType<judge.SessionEvent>>,
  Fits<Released.StressEvents, ByType<judge.StressEvent>>,
  Fits<Released.VerifyEvents, ByType<judge.VerifyEvent>>,
  Fits<Released.WatchEvents, ByType<judge.WatchEvent>>,
  Fits<Released.Health, Awaited<ReturnType<typeof judge.doctor>>>,
];

/** Requests with every field, which only need to compile. */
export function fullRequests(signal: AbortSignal) {
  const limits = { timeMs: 1, memoryMb: 1, outputMb: 1 };
  const judging = { sets: [''], tolerance: 1, checker: '', interactor: '', convention: 'kattis' as const };
  const shared = {
    targets: [''],
    limits,
    ...judging,
    command: '',
    language: '',
    debug: true,
    sandbox: true,
    signal,
  };
  type Needs<Request, Given extends Request & Record<Exclude<keyof Given, keyof Request>, never>> = Given;
  const run = { ...shared, jobs: 1, case: 1, save: true, locate: true, transcript: '' };
  const programs = { generator: '', generatorArgs: [''], against: '', validator: '' };
  const stress = {
    ...shared,
    ...programs,
    jobs: 1,
    seed: 1,
    size: 1,
    runs: 1,
    budgetMs: 1,
    shrink: true,
    save: true,
  };
  const rounds = { runs: 3, warmups: 1, timedTests: 1, clock: 'wall' as const, perCase: true };
  const scale = { seed: 1, maxSize: 1, args: [''] };
  const time = { ...shared, ...rounds, scale, save: '', replace: true, baseline: '' };
  const verify = { problem: '', writeAnswers: true, force: true, limits, jobs: 1, sandbox: true, signal };
  const list = { words: [''], archive: true, contest: '', year: 1, round: '', solved: true };
  const get = { query: '', all: true, from: '', signal };
  return [run, stress, time, verify, list, get] satisfies [
    Needs<judge.RunRequest, typeof run>,
    Needs<judge.StressRequest, typeof stress>,
    Needs<judge.TimeRequest, typeof time>,
    Needs<judge.VerifyRequest, typeof verify>,
    Needs<judge.ListRequest, typeof list>,
    Needs<judge.GetRequest, typeof get>,
  ];
}

/** A call's value, and its first event of each of these types. */
async function withEvents<Value, Event extends { type: string }>(
  types: Event['type'][],
  call: (emit: (event: Event) => void) => Promise<Value>,
) {
  const events: Event[] = [];
  const value = await call((event) => void events.push(event));
  return { value, events: types.map((type) => events.find((event) => event.type === type)) };
}

/** Each test of a `start` event is declared to have a name and limits, and no more. */
function asDeclared(
  event: judge.WatchEvent,
): judge.WatchEvent | (Released.RunEvents['start'] & { type: 'start' }) {
  return event.type === 'start'
    ? { ...event, tests: event.tests.map(({ name, limits }) => ({ name, limits })) }
    : event;
}

function errorClasses(error: unknown): string[] {
  const { JudgeError, UsageError, UnavailableError, Interrupted } = judge;
  const classes = Object.entries({ JudgeError, UsageError, UnavailableError, Interrupted });
  return classes.filter(([, errorClass]) => error instanceof errorClass).map(([name]) => name);
}

/** Called in the workspace of user-files.ts. */
export const CALLS = {
  run: () =>
    withEvents(
      ['start', 'test', 'result'],
      (emit): Promise<Released.SolutionResult[]> =>
        judge.run({ targets: ['double', 'wrong.sh'], limits: { timeMs: 9000 } }, (event) =>
          emit(asDeclared(event)),
        ),
    ),
  watch: () =>
    withEvents(['waiting', 'changed'], (emit) => {
      const stop = new AbortController();
      const onEvent = (event: judge.WatchEvent) => {
        emit(event);
        if (event.type === 'waiting') appendFileSync('../silent.sh', '\n');
        if (event.type === 'changed') stop.abort();
      };
      return judge
        .watch({ targets: ['../loose', '../silent.sh'], signal: stop.signal }, onEvent)
        .catch(errorClasses);
    }),
  check: (): Promise<Released.Ruling> => judge.check('outputs/double/small.out', '../mine.txt', 1e-6),
  verify: () =>
    withEvents(['finding'], async (emit) => {
      const findings: Released.Finding[] = await judge.verify({ problem: 'talk' }, (event) => {
        if (event.type === 'finding' && event.finding.topic === 'attempt') emit(event);
      });
      return findings.filter(({ topic }) => topic === 'attempt');
    }),
  stress: () =>
    withEvents(
      ['start', 'found'],
      (emit): Promise<Released.StressResult> =>
        judge.stress({ targets: ['double', 'wrong.sh'], runs: 1, save: false }, emit),
    ),
  time: () =>
    withEvents(
      ['note', 'progress'],
      (emit): Promise<Released.Timing> => judge.time({ targets: ['../loose', '../echo.sh'], runs: 3 }, emit),
    ),
  extractCase: async () =>
    Buffer.concat([...(await judge.extractCase('inputs/double/large.in', 2))]).toString(),
  async listProblems() {
    const here: Released.Listing = await judge.listProblems({ words: ['double'] });
    const problems = ('problems' in here ? here.problems : []).map(
      ({ name, title, format, folder, tests }) => ({
        ...{ name, title, format, folder },
        tests: tests.map(({ name, set, input, answer, limits }) => ({ name, set, input, answer, limits })),
      }),
    );
    return [{ problems }, await judge.listProblems({ words: ['../archive'] })];
  },
  getProblems: (): Promise<Released.Download[]> => judge.getProblems({ query: 'echo', from: '../archive' }),
  errors: async () => [
    await judge.run({ targets: ['no-such-problem'] }).catch(errorClasses),
    errorClasses(new judge.UnavailableError('')),
  ],
  exports: async () => Object.fromEntries(Object.entries(judge).map(([name, value]) => [name, typeof value])),
};
