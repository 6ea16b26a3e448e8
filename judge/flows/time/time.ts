import { settleLimits } from '../../engine/limits.ts';
import { type SessionOptions, withSession } from '../../engine/session.ts';
import { demandFreeName, readSavedTiming, saveTiming } from '../../formats/saved-timing.ts';
import { UsageError } from '../../model/errors.ts';
import type { Listener, SessionEvent } from '../../model/events.ts';
import { DEFAULT_TIME_MS } from '../../model/limits.ts';
import type { LimitedProblem, Overrides } from '../../model/problem.ts';
import type { SolutionOptions } from '../../model/solution.ts';
import type { Clock, SolutionTiming, Timing } from '../../model/timing.ts';
import { isFailure } from '../../model/verdict.ts';
import { formatTimeLimit } from '../../model/wording.ts';
import { applyOverrides } from '../targets/overrides.ts';
import { solutionsFor } from '../targets/solutions.ts';
import { demandTests, findTarget } from '../targets/targets.ts';
import {
  type Baseline,
  baselineWarnings,
  testsOfBaseline,
  toSavedTiming,
  versusBaseline,
} from './baseline.ts';
import { checkEach, type Entrant, heaviestTests, isRightOrSlow } from './entrants.ts';
import { race, standings } from './race.ts';
import { measureScaling } from './scale.ts';
import { demandGenerator, type ScaleOptions, SizedInputs } from './sized-inputs.ts';
import { findSlowCases } from './slow-cases.ts';
import { Stopwatch } from './stopwatch.ts';
import { warningsOf } from './warnings.ts';

const TIMED_TESTS = 5;
const DEFAULT_LIMIT_NOTE = `No time limit is known, so the default of ${formatTimeLimit(DEFAULT_TIME_MS)} applies (--time-limit).`;

export interface TimeRequest extends Omit<SessionOptions, 'jobs'>, Overrides, SolutionOptions {
  /** `[PROBLEM] [SOLUTION...]`, as on the command line. */
  targets: string[];
  /** At least 3. Left out, it follows from how long a round takes. */
  runs?: number;
  warmups?: number;
  /** How many of the heaviest tests are timed. All are checked. */
  timedTests?: number;
  clock?: Clock;
  perCase?: boolean;
  scale?: ScaleOptions;
  /** The name to save the timing under, and whether it may replace one of that name. */
  save?: string;
  replace?: boolean;
  baseline?: string;
}

/** Everything that can be refused is refused here, before anything runs. */
async function plan(request: TimeRequest) {
  const { problem: stated, solutions } = await findTarget(request.targets);
  demandTests(stated);
  const problem = applyOverrides(stated, request);
  if (request.scale) demandGenerator(problem, request.scale);
  if (request.save !== undefined) demandFreeName(problem, request.save, request.replace ?? false);
  const name = request.baseline;
  const baseline = name === undefined ? null : { ...readSavedTiming(problem, name), name };
  // The largest size has its own set's limit, whichever sets are timed.
  const everySet = applyOverrides(stated, { ...request, sets: [] });
  return { problem, everySet, solutions: solutionsFor(problem, solutions, request), baseline };
}

function settleClock(wanted: Clock, entrants: Entrant[], baseline: Baseline | null): Clock {
  const lacksCpu = entrants.some(({ check }) =>
    check.tests.some(({ cpuMs, wallMs }) => cpuMs === null && wallMs !== null),
  );
  const clock = lacksCpu ? 'wall' : wanted;
  if (!baseline || baseline.clock === clock) return clock;
  throw new UsageError(
    baseline.clock === 'wall'
      ? `The timing ${baseline.name} is of wall time. Add --wall to compare with it.`
      : `The timing ${baseline.name} is of CPU time, and this one would be of wall time. Save a new one.`,
  );
}

/** Adds the slowest cases of the test that it failed by time, or else of its tightest. Returns warnings. */
async function addSlowCases(
  watch: Stopwatch,
  problem: LimitedProblem,
  entrant: Entrant,
  timing: SolutionTiming,
) {
  const { program, check, lanes } = entrant;
  const [tightest] = timing.tests.toSorted((left, right) => left.headroom - right.headroom);
  const chosen = check.tests.find(({ verdict }) => verdict === 'TLE') ?? tightest;
  const test = problem.tests.find(({ name }) => name === chosen?.name);
  if (!program || !test) return [];
  const results = lanes.find((lane) => lane.test === test)?.results ?? [];
  const found = await findSlowCases(watch, problem, { program, test, results });
  if (typeof found === 'string') return [found];
  timing.slowCases = found;
  return [];
}

/** Returns warnings. */
async function addScaling(
  watch: Stopwatch,
  inputs: SizedInputs,
  { program }: Entrant,
  timing: SolutionTiming,
) {
  if (!program) return [];
  const label = timing.check.solution;
  const { scaling, failure } = await measureScaling(watch, inputs, { program, label });
  timing.scaling = scaling;
  return failure === undefined ? [] : [`${label} could not be timed at every size: ${failure}`];
}

/** Checks solutions, times them against each other and says what differs: `judge time`. */
export async function time(request: TimeRequest, emit: Listener<SessionEvent> = () => {}): Promise<Timing> {
  const { baseline, ...planned } = await plan(request);
  const { runs, warmups = 1, save } = request;
  return withSession({ ...request, jobs: 1 }, emit, async (session) => {
    for (const text of planned.problem.notes ?? []) emit({ type: 'note', text });
    const problem = await settleLimits(session, planned.problem);
    if (problem.defaults.includes('time')) emit({ type: 'note', text: DEFAULT_LIMIT_NOTE });
    const inputs = request.scale && new SizedInputs(session, planned.everySet, request.scale);
    await inputs?.build();
    const comparable = baseline && (await testsOfBaseline(session, problem.tests, baseline));
    const checked = await checkEach(session, problem, planned.solutions, request.signal);

    const watch = new Stopwatch(session, settleClock(request.clock ?? 'cpu', checked, baseline));
    const passed = checked.flatMap(({ check }) => (isFailure(check.verdict) ? [] : check));
    const count = request.timedTests ?? Math.max(TIMED_TESTS, passed.length, comparable?.length ?? 0);
    const tests = heaviestTests(comparable ?? problem.tests, passed, count);
    const { entrants, otherLoad, yardstickMs, ...rounds } = await race(watch, checked, tests, {
      runs,
      warmups,
    });
    const placed = standings(entrants, watch.clock);
    const solutions = placed.map(({ timing }) => timing);
    const warnings = warningsOf(solutions, watch.clock, otherLoad);
    if (baseline) {
      for (const timing of solutions) timing.versusBaseline = versusBaseline(timing, baseline, yardstickMs);
      warnings.push(...baselineWarnings(baseline, yardstickMs));
    }

    for (const { entrant, timing } of placed.filter(({ timing }) => isRightOrSlow(timing.check))) {
      if (request.perCase) warnings.push(...(await addSlowCases(watch, problem, entrant, timing)));
      if (inputs) warnings.push(...(await addScaling(watch, inputs, entrant, timing)));
    }

    const timing: Timing = {
      problem: problem.name,
      clock: watch.clock,
      runs: rounds.runs,
      warmups,
      baseline: baseline && { name: baseline.name, savedAt: baseline.savedAt },
      solutions,
      warnings: [...new Set(warnings)],
    };
    if (save !== undefined) {
      const saved = await toSavedTiming(session, timing, tests, yardstickMs);
      emit({ type: 'note', text: saveTiming(problem, save, saved, request.replace ?? false) });
    }
    return timing;
  });
}
