import { recordSolved } from '../../archive/solved.ts';
import { withLimits } from '../../engine/default-limits.ts';
import { explainer } from '../../engine/explain.ts';
import { takeApart } from '../../engine/faults.ts';
import { judgeSolution, notJudged, type SolutionJudging } from '../../engine/judge-solution.ts';
import { settleLimits } from '../../engine/limits.ts';
import { type Session, withSession } from '../../engine/session.ts';
import { JudgeError, UsageError } from '../../model/errors.ts';
import { type Listener, type RunEvent, tellNotes } from '../../model/events.ts';
import type { LimitedProblem, Problem } from '../../model/problem.ts';
import type { SolutionResult } from '../../model/result.ts';
import { NO_SCORING } from '../../model/scoring/scoring.ts';
import type { Solution } from '../../model/solution.ts';
import { isInteractive } from '../../model/task.ts';
import { problemWord } from '../targets/problem-word.ts';
import { type Entry, type Plan, planRun, type RunRequest } from './plan.ts';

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
  if (target === undefined) return undefined;
  if (!entries.some(({ problem }) => problem.tests.some(isInteractive)))
    throw new UsageError('Only an interactive problem has a transcript.');
  return new (await import('./transcripts.ts')).Transcripts(session, target);
}

async function prepare(
  session: Session,
  { problem: given, solutions }: Entry,
  request: RunRequest,
): Promise<LimitedProblem> {
  tellNotes(given, session.emit);
  const problem = await settleLimits(session, given);
  if (request.case === undefined) return problem;
  return (await import('./choose-case.ts')).chooseCase(session, problem, solutions[0]?.source, {
    ...request,
    case: request.case,
  });
}

function explaining(
  session: Session,
  { problem, typed }: Entry,
  solution: Solution,
  request: RunRequest,
): SolutionJudging {
  const { targets, signal, jobs, sets, case: number, save, locate, transcript, ...options } = request;
  if (number !== undefined) return {};
  const { command } = solution.source;
  return explainer(session, problem, {
    command: {
      problem: typed ?? problemWord(problem),
      solution: command === undefined ? solution.name : undefined,
      options: { ...options, command },
    },
    namesTest: problem.tests.length > 1 || Boolean(sets?.length),
    save,
    locate,
  });
}

/** A kata is one job, so a folder of them would otherwise use one core. */
async function runKatasAhead(session: Session, entries: Entry[]) {
  const jobs = entries.flatMap(({ problem, solutions }) =>
    solutions.flatMap(({ source }) =>
      problem.tests.map((test) => ({ program: source, test: withLimits(test) })),
    ),
  );
  return (await import('../../engine/run-ahead.ts')).runAhead(session, jobs);
}

export function runPlan(
  { entries, unreadable, listOf }: Plan,
  request: RunRequest,
  emit: Listener<RunEvent>,
): Promise<SolutionResult[]> {
  return withSession(request, emit, async (session) => {
    const transcripts = await transcriptsFor(session, entries, request.transcript);
    const failed = (
      problem: Pick<Problem, 'name' | 'folder'>,
      solution: string,
      { message, advice }: JudgeError,
      read?: LimitedProblem,
    ) =>
      notJudged(
        session,
        read ?? { ...problem, tests: [], defaults: [], scoring: NO_SCORING },
        { solution, build: null, verdict: 'JE', message, advice },
        emit,
      );
    const run = listOf === 'kata' ? await runKatasAhead(session, entries) : undefined;
    const steps = entries.flatMap((entry) => {
      let problem: LimitedProblem | undefined;
      return entry.solutions.map((solution) => ({
        async work() {
          problem ??= await prepare(session, entry, request);
          const judging: SolutionJudging =
            transcripts && problem.tests.some(isInteractive)
              ? { run: (job) => transcripts.run(job, solution.name) }
              : explaining(session, entry, solution, request);
          const result = await judgeSolution(session, problem, solution, {
            emit,
            ...judging,
            ...(run && { run }),
          });
          noteSolved(problem, result, session);
          return result;
        },
        instead: (fault: JudgeError) =>
          failed({ name: entry.problem.name, folder: entry.problem.folder }, solution.name, fault, problem),
      }));
    });
    if (listOf) emit({ type: 'list', of: listOf, count: steps.length + unreadable.length });
    const judged = await takeApart(steps, request.signal);
    const unread = unreadable.map(({ fault, ...problem }) => failed(problem, '', fault));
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
