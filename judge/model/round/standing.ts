import type { Advice } from '../advice.ts';
import { sum } from '../score.ts';
import { elapsedMs, type Phase, phaseOf } from './clock.ts';
import type { Round, RoundProblem, Submission } from './round.ts';
import { earnedPoints, type ProblemScore, scoreProblem } from './scoring.ts';
import { type SetStanding, setsOf } from './sets.ts';

// All that a contestant may know of a round just now. Reports get nothing else, so they can give nothing away.

const PENALTY_MS = 4 * 60_000;

export interface SubmissionStanding extends Pick<Submission, 'number' | 'label' | 'source' | 'atMs'> {
  sets: SetStanding[];
  points: number;
  /** The compiler's output, or why nothing could be judged. */
  message: string | null;
  advice: Advice | undefined;
}

export interface ProblemStanding extends RoundProblem, ProblemScore {
  possible: number;
}

export interface Standing extends Pick<Round, 'path' | 'title' | 'folder' | 'startedAt'> {
  phase: Phase;
  lengthMs: number;
  elapsedMs: number;
  points: number;
  pendingPoints: number;
  possible: number;
  penaltyMs: number;
  problems: ProblemStanding[];
  submissions: SubmissionStanding[];
}

function submissionStanding(
  problem: RoundProblem,
  submission: Submission,
  isOver: boolean,
): SubmissionStanding {
  const { number, label, source, atMs, results } = submission;
  const sets = setsOf(problem, submission, isOver);
  const stopped = Object.values(results).find((result) => result.message !== null);
  const advice: Advice | undefined = stopped?.mixesPythons ? { kind: 'name-python' } : undefined;
  return {
    number,
    label,
    source,
    atMs,
    sets,
    points: earnedPoints(sets),
    message: stopped?.message ?? null,
    advice,
  };
}

export function standingOf(round: Round, now: number): Standing {
  const { path, title, folder, startedAt, clock } = round;
  const phase = phaseOf(clock, now);
  const submissions = round.submissions.flatMap((submission) => {
    const problem = round.problems.find(({ label }) => label === submission.label);
    return problem ? submissionStanding(problem, submission, phase === 'over') : [];
  });
  const problems = round.problems.map((problem) => {
    const tries = submissions.filter(({ label, atMs }) => label === problem.label && atMs !== null);
    const possible = sum(problem.sets.map((set) => (set.isMissing ? 0 : set.points)));
    return { ...problem, ...scoreProblem(tries, round.scoring), possible };
  });
  const scored = problems.filter(({ points }) => points > 0);
  const lastMs = Math.max(0, ...scored.map(({ atMs }) => atMs ?? 0));
  return {
    ...{ path, title, folder, startedAt, phase, problems, submissions },
    lengthMs: clock.lengthMs,
    elapsedMs: elapsedMs(clock, now),
    points: sum(problems.map(({ points }) => points)),
    pendingPoints: sum(problems.map(({ pendingPoints }) => pendingPoints)),
    possible: sum(problems.map(({ possible }) => possible)),
    penaltyMs: lastMs + PENALTY_MS * sum(scored.map(({ wrongTries }) => wrongTries)),
  };
}

/** Sets that are due and have no verdict yet, so that the score may still change. */
export function isWaiting({ submissions }: Standing): boolean {
  return submissions.some(({ sets }) => sets.some(({ state }) => state === 'waiting'));
}

/** The most that a problem of the archive has earned in any of these rounds. Null if nothing. */
export function bestScore(standings: Standing[], path: string): { earned: number; possible: number } | null {
  const tries = standings.flatMap(({ problems }) => problems.filter((problem) => problem.path === path));
  const [best] = tries
    .map(({ points, pendingPoints, possible }) => ({ earned: points - pendingPoints, possible }))
    .sort((left, right) => right.earned - left.earned);
  return best?.earned ? best : null;
}
