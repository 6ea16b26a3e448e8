import { recordSolved } from '../../archive/solved.ts';
import type { Entry, Explaining, FaultyEntry } from '../../engine/entry.ts';
import { judgeAll } from '../../engine/judge-all.ts';
import { prepareProblem } from '../../engine/prepare-problem.ts';
import { localRunner } from '../../engine/runner.ts';
import { type Session, withSession } from '../../engine/session.ts';
import { faultOf } from '../../files/failures.ts';
import { JudgeError, UsageError } from '../../model/errors.ts';
import type { Listener, RunEvent } from '../../model/events.ts';
import type { Problem } from '../../model/problem.ts';
import { tellNotes } from '../../model/problem.ts';
import type { SolutionResult } from '../../model/result.ts';
import { NO_SCORING } from '../../model/scoring/scoring.ts';
import type { Solution } from '../../model/solution.ts';
import { isInteractive } from '../../model/task.ts';
import { problemWord } from '../targets/problem-word.ts';
import { type Plan, type Entry as PlannedEntry, planRun, type RunRequest } from './plan.ts';
import type { Transcripts } from './transcripts.ts';

export function noteSolved(
  entry: Entry | FaultyEntry | undefined,
  result: SolutionResult,
  session: Session,
): void {
  const archivePath = entry && !('fault' in entry) ? entry.problem.archivePath : undefined;
  if (archivePath === undefined || result.verdict !== 'AC') return;
  try {
    recordSolved(archivePath, result.solution);
  } catch (error) {
    if (!(error instanceof JudgeError)) throw error;
    session.emit({ type: 'note', text: `The problem could not be marked as solved. ${error.message}` });
  }
}

async function transcriptsFor(session: Session, entries: PlannedEntry[], target: string | undefined) {
  if (target === undefined) return undefined;
  if (!entries.some(({ problem }) => problem.tests.some(isInteractive)))
    throw new UsageError('Only an interactive problem has a transcript.');
  if (entries.some(({ problem }) => problem.newTest.task.kind === 'manager'))
    throw new UsageError("A manager's talk with a solution cannot be recorded.");
  return new (await import('./transcripts.ts')).Transcripts(session, target);
}

function explaining(
  { problem, typed }: PlannedEntry,
  solution: Solution,
  request: RunRequest,
): Explaining | undefined {
  const {
    targets,
    signal,
    jobs,
    sets,
    case: number,
    save,
    locate,
    transcript,
    outputFolder,
    resident,
    onSource,
    ...options
  } = request;
  if (number !== undefined) return undefined;
  const { command } = solution.source;
  return {
    command: {
      problem: typed ?? problemWord(problem),
      solution: command === undefined ? solution.name : undefined,
      options: { ...options, command },
    },
    namesTest: problem.tests.length > 1 || Boolean(sets?.length),
    save,
    locate,
    findsCrashLine: true,
  };
}

export function unreadEntry(
  { name, folder }: Pick<Problem, 'name' | 'folder'>,
  solution: string,
  fault: JudgeError,
): FaultyEntry {
  return {
    problem: { name, folder, tests: [], defaults: [], scoring: NO_SCORING },
    solution: { name: solution },
    fault,
  };
}

async function entriesOf(
  session: Session,
  planned: PlannedEntry,
  request: RunRequest,
  transcripts: Transcripts | undefined,
): Promise<(Entry | FaultyEntry)[]> {
  const { problem: given, solutions } = planned;
  tellNotes(given, session.emit);
  try {
    let problem = await prepareProblem(session, given);
    if (request.case !== undefined) {
      const { chooseCase } = await import('./choose-case.ts');
      problem = await chooseCase(session, problem, solutions[0]?.source, { ...request, case: request.case });
    }
    const { outputFolder } = request;
    const run = outputFolder
      ? (await import('./kept-outputs.ts')).keepingOutputs(session, outputFolder)
      : undefined;
    return solutions.map((solution) =>
      transcripts && problem.tests.some(isInteractive)
        ? { problem, solution, run: transcripts.recorder(solution.name) }
        : { problem, solution, run, explain: explaining(planned, solution, request) },
    );
  } catch (error) {
    return solutions.map(({ name }) => unreadEntry(given, name, faultOf(error)));
  }
}

export function runPlan(
  plan: Plan,
  request: RunRequest,
  emit: Listener<RunEvent>,
): Promise<SolutionResult[]> {
  return withSession(request, emit, async (session) => {
    const transcripts = await transcriptsFor(session, plan.entries, request.transcript);
    const entries: (Entry | FaultyEntry)[] = [];
    for (const planned of plan.entries)
      entries.push(...(await entriesOf(session, planned, request, transcripts)));
    entries.push(...plan.unreadable.map(({ fault, ...problem }) => unreadEntry(problem, '', fault)));
    if (plan.listOf) emit({ type: 'list', of: plan.listOf, count: entries.length });

    const results = await judgeAll(session, entries, localRunner(session), {
      mayRefuse: true,
      emit(event) {
        emit(event);
        if (event.type === 'result') noteSolved(entries[event.solutionId], event.result, session);
      },
    });
    transcripts?.write();
    return results;
  });
}

/** Judges solutions on problems: `judge run`. */
export async function run(
  request: RunRequest,
  emit: Listener<RunEvent> = () => {},
): Promise<SolutionResult[]> {
  return runPlan(await planRun(request, emit), request, emit);
}
