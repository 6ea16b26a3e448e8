import { JudgeError, UsageError } from '../model/errors.ts';
import type { Listener, RunEvent } from '../model/events.ts';
import type { Overrides, Problem } from '../model/problem.ts';
import type { SolutionResult } from '../model/result.ts';
import { type Contestant, contestantsFor, type SolutionOptions } from './contestant.ts';
import { judgeSolution } from './judge-solution.ts';
import { settleLimits } from './limits.ts';
import { applyOverrides, isInSet } from './overrides.ts';
import { type Session, type SessionOptions, withSession } from './session.ts';
import { recordSolved } from './solved.ts';
import { demandTests, findTargets } from './targets.ts';

export interface RunRequest extends SessionOptions, Overrides, SolutionOptions {
  /** `[PROBLEM] [SOLUTION...]`, as on the command line. */
  targets: string[];
}

interface Entry {
  problem: Problem;
  contestants: Contestant[];
}

/** Everything that can be refused is refused here, before anything runs. */
async function plan(request: RunRequest, emit: Listener<RunEvent>): Promise<Entry[]> {
  const { problems, solutions } = await findTargets(request.targets);
  const hasSet = ({ tests }: Problem) =>
    request.sets?.every((set) => tests.some((test) => isInSet(test, set))) ?? true;
  const isReady = (problem: Problem) =>
    problem.tests.length > 0 && problem.solution !== null && hasSet(problem);
  // In a whole workspace, an unfinished problem does not keep the others from running.
  const chosen = problems.length > 1 && problems.some(isReady) ? problems.filter(isReady) : problems;
  for (const { name } of problems.filter((problem) => !chosen.includes(problem) && hasSet(problem))) {
    emit({ type: 'note', text: `${name} is left out: it needs tests and a solution of its own.` });
  }
  if (chosen.length === 0)
    throw new UsageError('This workspace has no problems yet. Make one with judge new SLUG.');
  return chosen.map((problem) => {
    demandTests(problem);
    return {
      problem: applyOverrides(problem, request),
      contestants: contestantsFor(problem, solutions, request),
    };
  });
}

function noteSolved({ archivePath }: Problem, result: SolutionResult, session: Session): void {
  if (archivePath === undefined || result.verdict !== 'AC') return;
  try {
    recordSolved(archivePath, result.solution);
  } catch (error) {
    if (!(error instanceof JudgeError)) throw error;
    session.emit({ type: 'note', text: `The problem could not be marked as solved. ${error.message}` });
  }
}

/** Judges solutions on problems: `judge run`. */
export async function run(
  request: RunRequest,
  emit: Listener<RunEvent> = () => {},
): Promise<SolutionResult[]> {
  const entries = await plan(request, emit);
  return withSession(request, emit, async (session) => {
    const results: SolutionResult[] = [];
    for (const entry of entries) {
      for (const text of entry.problem.notes ?? []) emit({ type: 'note', text });
      const problem = await settleLimits(session, entry.problem);
      for (const contestant of entry.contestants) {
        const result = await judgeSolution(session, problem, contestant, { emit });
        noteSolved(problem, result, session);
        results.push(result);
      }
    }
    return results;
  });
}
