import type { LimitedTest } from '../../model/problem.ts';
import type { Clock, SolutionTiming } from '../../model/timing.ts';
import { isFailure } from '../../model/verdict.ts';
import { standing } from '../../statistics/ranking.ts';
import { describeSample, sumByRound } from '../../statistics/samples.ts';
import { describeLane, type Entrant, withLateFailures } from './entrants.ts';
import { type Lane, type RoundOptions, type Rounds, runRounds } from './rounds.ts';
import { emptyTest } from './startup.ts';
import type { Stopwatch } from './stopwatch.ts';

/** Times the entrants that passed their check on `tests`, and an empty program for each language. */
export async function race(
  watch: Stopwatch,
  checked: Entrant[],
  tests: LimitedTest[],
  options: RoundOptions,
): Promise<Rounds & { entrants: Entrant[] }> {
  const startups = new Map<string, Lane>();
  const enter = async (entrant: Entrant): Promise<Entrant> => {
    const { program, check } = entrant;
    if (!program || !tests[0] || isFailure(check.verdict)) return entrant;
    const lanes = tests.map((test) => ({ program, test, results: [] }));
    const empty = await watch.session.builds.emptyLike(program);
    if (!empty) return { ...entrant, lanes };
    const startup = startups.get(empty.path) ?? {
      program: empty,
      test: emptyTest(tests[0].limits),
      results: [],
    };
    startups.set(empty.path, startup);
    return { ...entrant, lanes, startup };
  };
  const entrants: Entrant[] = [];
  for (const entrant of checked) entrants.push(await enter(entrant));
  const lanes = entrants.flatMap((entrant) => entrant.lanes);
  if (lanes.length === 0) return { entrants, runs: 0, otherLoad: null, yardstickMs: 0 };

  const heats = tests.map((test) => lanes.filter((lane) => lane.test === test));
  const rounds = await runRounds(watch, [...heats, [...startups.values()]], options);
  return { ...rounds, entrants: entrants.map(withLateFailures) };
}

/** Each entrant with its figures, the fastest first and those that failed last. */
export function standings(entrants: Entrant[], clock: Clock): { entrant: Entrant; timing: SolutionTiming }[] {
  const entries = entrants.map((entrant) => {
    const tests = entrant.lanes.map((lane) => describeLane(lane, clock));
    return {
      entrant,
      tests,
      name: entrant.check.solution,
      runsMs: tests.length > 0 ? sumByRound(tests) : [],
    };
  });
  const field = entries.filter(({ tests }) => tests.length > 0);
  const described = entries.map((entry) => {
    const { entrant, tests, runsMs } = entry;
    const { check, startup } = entrant;
    const timing: SolutionTiming = {
      check,
      ...(field.includes(entry) ? standing(entry, field) : { rank: null, versusFastest: null }),
      startupMs: startup && !startup.failure ? describeLane(startup, clock).medianMs : null,
      total: field.includes(entry) ? describeSample(runsMs) : null,
      tests,
      versusBaseline: null,
      slowCases: null,
      scaling: null,
    };
    return { entrant, timing };
  });
  const place = ({ rank, versusFastest }: SolutionTiming) =>
    rank === null ? Number.MAX_VALUE : (versusFastest?.value ?? 0);
  return described.sort((left, right) => place(left.timing) - place(right.timing));
}
