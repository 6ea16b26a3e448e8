import { prepareProblem } from '../../engine/prepare-problem.ts';
import { type SessionOptions, withSession } from '../../engine/session.ts';
import { demandFreeName, readSavedTiming, saveTiming } from '../../formats/saved-timing.ts';
import { UsageError } from '../../model/errors.ts';
import type { Listener, SessionEvent } from '../../model/events.ts';
import { DEFAULT_TIME_MS } from '../../model/limits.ts';
import type { Overrides, SolutionOptions } from '../../model/options.ts';
import type { LimitedProblem } from '../../model/problem.ts';
import { tellNotes } from '../../model/problem.ts';
import type { Clock, SolutionTiming, Timing, TimingWarning } from '../../model/timing.ts';
import { isFailure } from '../../model/verdict.ts';
import { formatTimeLimit } from '../../model/wording.ts';
import { applyOverrides } from '../targets/overrides.ts';
import type { TargetRequest } from '../targets/request.ts';
import { solutionsFor } from '../targets/solutions.ts';
import { demandTests, findTargetsOrKatas, onlyTarget } from '../targets/targets.ts';
import {
  type Baseline,
  baselineWarnings,
  testsOfBaseline,
  toSavedTiming,
  versusBaseline,
} from './baseline.ts';
import { standings, timeSolutions } from './compare.ts';
import { measureScaling } from './scale.ts';
import { demandGenerator, type ScaleOptions, sizedInputs } from './sized-inputs.ts';
import { findSlowCases } from './slow-cases.ts';
import { checkEach, heaviestTests, isRightOrSlow, type TimedSolution } from './solutions.ts';

const TIMED_TESTS = 5;
const DEFAULT_LIMIT_NOTE = `No time limit is known, so the default of ${formatTimeLimit(DEFAULT_TIME_MS)} applies.`;

export interface TimeRequest extends Omit<SessionOptions, 'jobs'>, Overrides, SolutionOptions, TargetRequest {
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
  const { problem: stated, solutions } = onlyTarget(await findTargetsOrKatas(request));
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

function settleClock(wanted: Clock, solutions: TimedSolution[], baseline: Baseline | null): Clock {
  const lacksCpu = solutions.some(({ check }) =>
    check.tests.some(({ cpuMs, wallMs }) => cpuMs === null && wallMs !== null),
  );
  const clock = lacksCpu ? 'wall' : wanted;
  if (!baseline || baseline.clock === clock) return clock;
  if (baseline.clock === 'wall')
    throw new UsageError(`The timing ${baseline.name} is of wall time.`, { kind: 'use-wall-time' });
  throw new UsageError(
    `The timing ${baseline.name} is of CPU time, and this one would be of wall time. Save a new one.`,
  );
}

/** The test that a solution failed by time, or else its tightest. */
function slowestTest({ tests }: LimitedProblem, timing: SolutionTiming) {
  const [tightest] = timing.tests.toSorted((left, right) => left.headroom - right.headroom);
  const chosen = timing.check.tests.find(({ verdict }) => verdict === 'TLE') ?? tightest;
  return tests.find(({ name }) => name === chosen?.name);
}

/** Checks solutions, times them against each other and says what differs: `judge time`. */
export async function time(request: TimeRequest, emit: Listener<SessionEvent> = () => {}): Promise<Timing> {
  const { baseline, ...planned } = await plan(request);
  const { runs, warmups = 1, save } = request;
  return withSession({ ...request, jobs: 1 }, emit, async (session) => {
    tellNotes(planned.problem, emit);
    const problem = await prepareProblem(session, planned.problem);
    if (problem.defaults.includes('time'))
      emit({ type: 'note', text: DEFAULT_LIMIT_NOTE, advice: { kind: 'set-time-limit' } });
    const inputs = request.scale && (await sizedInputs(session, planned.everySet, request.scale));
    const comparable = baseline && (await testsOfBaseline(session, problem.tests, baseline));
    const checked = await checkEach(session, problem, planned.solutions);

    const clock = settleClock(request.clock ?? 'cpu', checked, baseline);
    const passed = checked.flatMap(({ check }) => (isFailure(check.verdict) ? [] : check));
    const count = request.timedTests ?? Math.max(TIMED_TESTS, passed.length, comparable?.length ?? 0);
    const tests = heaviestTests(comparable ?? problem.tests, passed, count);
    const rounds = await timeSolutions(session, checked, tests, { runs, warmups });
    const { calibrationMs } = rounds;
    const placed = standings(checked, clock);
    const solutions = placed.map(([, timing]) => timing);
    const warnings: TimingWarning[] = [];
    if (baseline) {
      for (const timing of solutions) timing.versusBaseline = versusBaseline(timing, baseline, calibrationMs);
      warnings.push(...baselineWarnings(baseline, calibrationMs));
    }

    for (const [{ program, check, series }, timing] of placed) {
      if (!program || !isRightOrSlow(check)) continue;
      const test = request.perCase && slowestTest(problem, timing);
      if (test) {
        const ran = series.find((each) => each.test === test) ?? { program, test, results: [] };
        const found = await findSlowCases(session, clock, problem, ran);
        if ('kind' in found) warnings.push(found);
        else timing.slowCases = found;
      }
      if (!inputs) continue;
      const label = check.solution;
      const { scaling, failure } = await measureScaling(session, clock, inputs, { program, label });
      timing.scaling = scaling;
      if (failure) warnings.push({ kind: 'size-failed', solution: label, ...failure });
    }

    const timing: Timing = {
      problem: problem.name,
      clock,
      runs: rounds.runs,
      otherLoad: rounds.otherLoad,
      warmups,
      baseline: baseline && { name: baseline.name, savedAt: baseline.savedAt },
      solutions,
      warnings,
    };
    if (save !== undefined) {
      const saved = await toSavedTiming(session, timing, tests, calibrationMs);
      emit({ type: 'note', text: saveTiming(problem, save, saved, request.replace ?? false) });
    }
    return timing;
  });
}
