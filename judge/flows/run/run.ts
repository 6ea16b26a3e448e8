import { recordSolved } from '../../archive/solved.ts';
import { type DiagnosisOptions, diagnosingJudge } from '../../engine/explain.ts';
import { takeApart } from '../../engine/faults.ts';
import { judgeSolution, notJudged } from '../../engine/judge-solution.ts';
import { type LimitedProblem, settleLimits } from '../../engine/limits.ts';
import { type Session, type SessionOptions, withSession } from '../../engine/session.ts';
import type { UnreadableProblem } from '../../formats/locate.ts';
import { JudgeError, UsageError } from '../../model/errors.ts';
import type { Listener, RunEvent } from '../../model/events.ts';
import type { Problem } from '../../model/problem.ts';
import type { SolutionResult } from '../../model/result.ts';
import { applyOverrides, isInSet } from '../targets/overrides.ts';
import { type Solution, solutionsFor } from '../targets/solutions.ts';
import { demandTests, EMPTY_WORKSPACE, findTargets } from '../targets/targets.ts';

export interface RunRequest extends SessionOptions, DiagnosisOptions {
  /** `[PROBLEM] [SOLUTION...]`, as on the command line. */
  targets: string[];
  /** Records interactive runs in this file, or if it is empty in the results. */
  transcript?: string;
}

export interface Entry {
  problem: Problem;
  /** The problem as the user named it, if they did. */
  typed: string | undefined;
  solutions: Solution[];
}

export interface Plan {
  entries: Entry[];
  unreadable: UnreadableProblem[];
}

/** Everything that can be refused is refused here, before anything runs. */
export async function planRun(request: RunRequest, emit: Listener<RunEvent>): Promise<Plan> {
  const { problems, unreadable = [], typed, solutions } = await findTargets(request.targets);
  const hasSet = ({ tests }: Problem) =>
    request.sets?.every((set) => tests.some((test) => isInSet(test, set))) ?? true;
  const isReady = (problem: Problem) =>
    problem.tests.length > 0 && problem.solution !== null && hasSet(problem);
  // In a whole workspace, an unfinished problem does not keep the others from running.
  const chosen = problems.length > 1 && problems.some(isReady) ? problems.filter(isReady) : problems;
  for (const { name } of problems.filter(
    (problem) => chosen !== problems && !isReady(problem) && hasSet(problem),
  )) {
    emit({ type: 'note', text: `${name} is left out: it needs tests and a solution of its own.` });
  }
  if (chosen.length === 0) throw new UsageError(EMPTY_WORKSPACE);
  if (chosen.length > 1 && request.case !== undefined)
    throw new UsageError('--case needs one problem. Name it.');
  const entries = chosen.map((problem) => {
    demandTests(problem);
    return {
      problem: applyOverrides(problem, request),
      typed,
      solutions: solutionsFor(problem, solutions, request),
    };
  });
  return { entries, unreadable };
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

async function transcriptsFor(session: Session, entries: Entry[], target: string | undefined) {
  const isInteractive = entries.some(({ problem }) =>
    problem.tests.some(({ judging }) => judging.kind === 'interact'),
  );
  if (!isInteractive && target !== undefined)
    throw new UsageError('--transcript is for interactive problems.');
  return isInteractive ? new (await import('./transcripts.ts')).Transcripts(session, target) : undefined;
}

async function prepare(session: Session, given: Problem, request: RunRequest): Promise<LimitedProblem> {
  for (const text of given.notes ?? []) session.emit({ type: 'note', text });
  const problem = await settleLimits(session, given);
  if (request.case === undefined) return problem;
  return (await import('./choose-case.ts')).chooseCase(session, problem, {
    ...request,
    case: request.case,
  });
}

export function runPlan(
  { entries, unreadable }: Plan,
  request: RunRequest,
  emit: Listener<RunEvent>,
): Promise<SolutionResult[]> {
  const { signal } = request;
  const failed = (name: string, solution: string, { message }: JudgeError, problem?: LimitedProblem) =>
    notJudged(
      problem ?? { name, tests: [], defaults: [] },
      { solution, build: null, verdict: 'JE', message },
      emit,
    );
  return withSession(request, emit, async (session) => {
    const transcripts = await transcriptsFor(session, entries, request.transcript);
    const steps = entries.flatMap(({ problem: given, typed, solutions }) => {
      let problem: LimitedProblem | undefined;
      return solutions.map((solution) => ({
        async work() {
          problem ??= await prepare(session, given, request);
          const judge = diagnosingJudge({
            session,
            problem,
            typed,
            solution,
            transcripts,
            options: request,
          });
          const result = await judgeSolution(session, problem, solution, { emit, judge, signal });
          noteSolved(problem, result, session);
          return result;
        },
        instead: (fault: JudgeError) => failed(given.name, solution.label, fault, problem),
      }));
    });
    const judged = await takeApart(steps, signal);
    const unread = unreadable.map(({ name, fault }) => failed(name, '', fault));
    transcripts?.write();
    return [...judged, ...unread];
  });
}

/** Judges solutions on problems: `judge run`. */
export async function run(
  request: RunRequest,
  emit: Listener<RunEvent> = () => {},
): Promise<SolutionResult[]> {
  return runPlan(await planRun(request, emit), request, emit);
}
