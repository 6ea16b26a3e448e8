import { readFileSync } from 'node:fs';
import { withLimits } from '../../engine/default-limits.ts';
import { prepareProblem } from '../../engine/prepare-problem.ts';
import { buildSolution } from '../../engine/runner.ts';
import { type Session, type SessionOptions, withSession } from '../../engine/session.ts';
import { shownPath } from '../../files/places.ts';
import { digest } from '../../files/store.ts';
import type { Listener } from '../../model/events.ts';
import { tellNotes } from '../../model/problem.ts';
import type { SolutionResult } from '../../model/result.ts';
import type { StressEvent, StressResult } from '../../model/stress.ts';
import { counted } from '../../model/wording.ts';
import { describeInput, isRepeatable, saveFailure } from './conclude.ts';
import { type Plan, type PlanRequest, planStress } from './plan.ts';
import type { Failure, Setup } from './round.ts';
import { search } from './search.ts';
import { shrink } from './shrink.ts';

export interface StressRequest extends SessionOptions, PlanRequest {
  /** The first seed; the others count up from it. */
  seed?: number;
  size?: number;
  /** Given to the generator after the seed and the size. */
  generatorArgs?: string[];
  runs?: number;
  budgetMs?: number;
  shrink?: boolean;
  save?: boolean;
}

type Outcome = Pick<SolutionResult, 'verdict' | 'message' | 'tests'>;

const DEFAULT_BUDGET_MS = 10_000;
const PROGRESS_EVERY_MS = 100;
const COMPARED_INPUTS = 20;

/** Shows the count of rounds, and notices a generator that pays no heed to its seed. */
function roundWatcher(session: Session): (runs: number, input: string) => void {
  const inputs = new Set<string>();
  let shownAt = 0;
  return (runs, input) => {
    if (runs <= COMPARED_INPUTS && inputs.size < 2) inputs.add(digest(readFileSync(input)));
    if (runs === COMPARED_INPUTS && inputs.size === 1) {
      const text = `${runs} seeds gave the same input. The generator should seed itself from its first argument.`;
      session.emit({ type: 'note', text });
    }
    if (performance.now() - shownAt < PROGRESS_EVERY_MS) return;
    shownAt = performance.now();
    session.emit({ type: 'progress', text: `${counted(runs, 'round')} passed` });
  };
}

function untrustedNote({ problem, trusted }: Plan): string | undefined {
  const { kind } = problem.newTest.task.judging;
  if (trusted || kind === 'interact') return undefined;
  return kind === 'check'
    ? "With no trusted solution, the checker gets the solution's own output as the answer."
    : 'With no trusted solution, no answer is checked: only a crash or a broken limit is found.';
}

function outcomeOf(setup: Setup, failure: Failure | undefined, name = 'stress'): Outcome {
  if (!failure) {
    const isChecked = setup.trusted !== null || setup.test.task.judging.kind !== 'compare';
    return { verdict: isChecked ? 'AC' : 'SK', message: null, tests: [] };
  }
  if (failure.culprit !== 'solution') return { verdict: 'JE', message: failure.message, tests: [] };
  return { verdict: failure.test.verdict, message: null, tests: [{ ...failure.test, name, set: name }] };
}

async function buildSetup(session: Session, plan: Plan, generatorArgs: string[]): Promise<Setup> {
  const { problem, solution, trusted } = plan;
  const [generator] = await Promise.all([
    session.buildForJury(plan.generator.source, 'generator'),
    trusted && session.buildForJury(trusted, 'trusted solution'),
    session.buildJudges(problem.newTest.task.judging),
  ]);
  const { newTest } = await prepareProblem(session, problem);
  const test = withLimits({ ...newTest, name: 'stress', set: 'stress', input: { text: '' }, answer: null });
  return { session, problem, test, solution: solution.source, trusted, generator, generatorArgs };
}

async function searchAndShrink(
  setup: Setup,
  plan: Plan,
  request: StressRequest,
  emit: Listener<StressEvent>,
) {
  const { seed = 1, runs = Infinity } = request;
  const { sizes } = plan.generator;
  const startedAt = performance.now();
  const { failure: found, runs: made } = await search(setup, {
    firstSeed: seed,
    size: request.size ?? sizes.stress ?? null,
    runs,
    ms: request.budgetMs ?? (request.runs === undefined ? DEFAULT_BUDGET_MS : Infinity),
    onRound: roundWatcher(setup.session),
  });
  const tally = { runs: made, wallMs: performance.now() - startedAt, nextSeed: seed + made };
  if (!found) return { ...tally, outcome: outcomeOf(setup, found), failure: null };

  const isSolutions = found.culprit === 'solution';
  const repeatable = await isRepeatable(setup, found);
  const shrinks = isSolutions && request.shrink !== false;
  if (shrinks) emit({ type: 'found', seed: found.seed });
  const shrunk = shrinks ? await shrink(setup, found, sizes.min ?? 1) : found;
  const saved = isSolutions && request.save !== false ? saveFailure(setup, shrunk) : null;
  const failure = { ...describeInput(found, shrunk), repeatable, saved };
  return { ...tally, outcome: outcomeOf(setup, shrunk, saved?.name), failure };
}

/** Searches for an input on which a solution fails, shrinks it and saves it: `judge stress`. */
export async function stress(request: StressRequest, emit: Listener<StressEvent>): Promise<StressResult> {
  const plan = await planStress(request);
  const { problem, solution, trusted } = plan;
  const about = { problem: problem.name, solution: solution.name };
  const generator = shownPath(plan.generator.source.path);
  emit({ type: 'start', ...about, generator, trusted: trusted && shownPath(trusted.path) });
  tellNotes(problem, emit);
  const text = untrustedNote(plan);
  if (text) emit({ type: 'note', text, advice: { kind: 'name-trusted' } });

  return withSession(request, emit, async (session) => {
    const [built, setup] = await Promise.all([
      buildSolution(session, problem, solution),
      buildSetup(session, plan, request.generatorArgs ?? []),
    ]);
    const common = { ...about, score: null, complete: true, build: built.report };
    if (!built.program) {
      const result: SolutionResult = { ...common, verdict: 'CE', message: built.compilerOutput, tests: [] };
      return { result, runs: 0, wallMs: 0, nextSeed: request.seed ?? 1, failure: null };
    }
    const { outcome, ...rest } = await searchAndShrink(setup, plan, request, emit);
    return { result: { ...common, ...outcome }, ...rest };
  });
}
