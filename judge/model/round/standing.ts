import type { TestResult } from '../result.ts';
import { sum } from '../score.ts';
import { isFailure, type Verdict } from '../verdict.ts';
import { elapsedMs, type Phase, phaseOf } from './clock.ts';
import type { Round, RoundProblem, Submission } from './round.ts';

// All that a contestant may know of a round just now. Reports get nothing else, so they can give nothing away.

export const PENALTY_MS = 4 * 60_000;

export interface SetStanding {
  name: string;
  points: number;
  /** `skipped`: an earlier set failed. `missing`: its data is. */
  state: Verdict | 'waiting' | 'hidden' | 'skipped' | 'missing';
  /** Only after the end, since it tells of the set's data. */
  test: TestResult | null;
}

export interface SubmissionStanding extends Pick<Submission, 'number' | 'label' | 'source' | 'atMs'> {
  sets: SetStanding[];
  points: number;
  /** The compiler's output, or why nothing could be judged. */
  message: string | null;
}

export interface ProblemStanding extends RoundProblem {
  points: number;
  possible: number;
  /** When its points were earned. */
  atMs: number | null;
  /** Before that, or all of them if it has no points. */
  wrongTries: number;
}

export interface Standing extends Pick<Round, 'path' | 'title' | 'folder' | 'startedAt'> {
  phase: Phase;
  lengthMs: number;
  elapsedMs: number;
  points: number;
  possible: number;
  penaltyMs: number;
  problems: ProblemStanding[];
  submissions: SubmissionStanding[];
}

export function setsOf({ sets }: RoundProblem, { results }: Submission, isOver: boolean): SetStanding[] {
  let hasFailed = false;
  return sets.map(({ name, points, isHidden, isMissing }) => {
    const result = isHidden && !isOver ? undefined : results[name];
    const unjudged = isMissing
      ? 'missing'
      : hasFailed
        ? 'skipped'
        : isHidden && !isOver
          ? 'hidden'
          : 'waiting';
    hasFailed ||= result !== undefined && isFailure(result.verdict);
    return { name, points, state: result?.verdict ?? unjudged, test: (isOver && result?.test) || null };
  });
}

function submissionStanding(
  problem: RoundProblem,
  submission: Submission,
  isOver: boolean,
): SubmissionStanding {
  const { number, label, source, atMs, results } = submission;
  const sets = setsOf(problem, submission, isOver);
  const points = sum(sets.map((set) => (set.state === 'AC' ? set.points : 0)));
  const message = Object.values(results).find((result) => result.message !== null)?.message ?? null;
  return { number, label, source, atMs, sets, points, message };
}

function isWrong({ sets }: SubmissionStanding): boolean {
  return sets.some(({ state }) => ['WA', 'TLE', 'MLE', 'OLE', 'RE'].includes(state));
}

/** The first submission with the most points counts. */
function problemStanding(problem: RoundProblem, submissions: SubmissionStanding[]): ProblemStanding {
  const tries = submissions.filter(({ label, atMs }) => label === problem.label && atMs !== null);
  const points = Math.max(0, ...tries.map((submission) => submission.points));
  const best = points > 0 ? tries.findIndex((submission) => submission.points === points) : tries.length;
  return {
    ...problem,
    points,
    possible: sum(problem.sets.map((set) => (set.isMissing ? 0 : set.points))),
    atMs: tries[best]?.atMs ?? null,
    wrongTries: tries.slice(0, best).filter(isWrong).length,
  };
}

export function standingOf(round: Round, now: number): Standing {
  const { path, title, folder, startedAt, clock } = round;
  const phase = phaseOf(clock, now);
  const submissions = round.submissions.flatMap((submission) => {
    const problem = round.problems.find(({ label }) => label === submission.label);
    return problem ? submissionStanding(problem, submission, phase === 'over') : [];
  });
  const problems = round.problems.map((problem) => problemStanding(problem, submissions));
  const scored = problems.filter(({ points }) => points > 0);
  const lastMs = Math.max(0, ...scored.map(({ atMs }) => atMs ?? 0));
  return {
    ...{ path, title, folder, startedAt, phase, problems, submissions },
    lengthMs: clock.lengthMs,
    elapsedMs: elapsedMs(clock, now),
    points: sum(problems.map(({ points }) => points)),
    possible: sum(problems.map(({ possible }) => possible)),
    penaltyMs: lastMs + PENALTY_MS * sum(scored.map(({ wrongTries }) => wrongTries)),
  };
}

/** Sets that are due and have no verdict yet, so that the score may still rise. */
export function isWaiting({ submissions }: Standing): boolean {
  return submissions.some(({ sets }) => sets.some(({ state }) => state === 'waiting'));
}

/** The most that a problem of the archive has earned in any of these rounds. Null if nothing. */
export function bestScore(standings: Standing[], path: string): { earned: number; possible: number } | null {
  const tries = standings.flatMap(({ problems }) => problems.filter((problem) => problem.path === path));
  const [best] = tries.sort((left, right) => right.points - left.points);
  return best?.points ? { earned: best.points, possible: best.possible } : null;
}
