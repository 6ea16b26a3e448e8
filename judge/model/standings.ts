import type { RunEvent } from './events.ts';
import type { Excerpt } from './excerpt.ts';
import type { Problem } from './problem.ts';
import type { SolutionResult } from './result.ts';
import { folded, type Platform, type Student } from './roster.ts';
import { sum } from './score.ts';
import { scoreOf } from './scoring/scoring.ts';
import { isOwnFailure, type Verdict } from './verdict.ts';

/** A file among the submissions that is not judged. */
export interface UnplacedFile {
  path: string;
  reason: string;
}

export interface AuthorsFile extends UnplacedFile {
  /** As its author called it. */
  name: string;
  /** It may be the author's program for a problem that has none of theirs. */
  mayBeProgram: boolean;
}

/** Two authors may share a name, and then differ in their IDs. */
export interface AuthorName {
  author: string;
  authorId: string | null;
}

export interface Author extends AuthorName, Pick<Student, 'email' | 'isLate' | 'maxGrade'> {
  /** Moodle's participant number, or Canvas's user ID. */
  platformId: string | null;
  /** Null where there is no roster. */
  isOnRoster: boolean | null;
  unplaced: AuthorsFile[];
}

export interface SubmissionResult extends SolutionResult, AuthorName {
  isLate: boolean;
  sources: { name: string; excerpt: Excerpt }[];
  /** Why its files are no program, in the names that the author gave them. */
  filesFault: string | null;
}

export interface Outcome {
  verdict: Verdict;
  /** Null where the problem has no points. */
  points: number | null;
}

export interface Standing extends Author {
  /** Equal results share one. */
  rank: number;
  solved: number;
  /** Null where no problem has points. */
  points: number | null;
  /** One for each problem, and null where nothing was handed in. */
  outcomes: (Outcome | null)[];
}

export interface GradedProblem {
  name: string;
  hasPoints: boolean;
  /** Null without points, or where they have no bound. */
  possible: number | null;
  /** The tests whose data a student may see. */
  openTests: string[];
  submissions: number;
  solved: number;
  hardestTests: { name: string; failures: number }[];
}

export interface Cell extends AuthorName {
  problem: string;
}

export interface Change extends Cell {
  before: Outcome | null;
  after: Outcome | null;
}

export interface Grading {
  problems: GradedProblem[];
  results: SubmissionResult[];
  standings: Standing[];
  /** The files that are nobody's. */
  strays: UnplacedFile[];
  /** Whose export the submissions are, and whose gradebook or worksheet the roster is. */
  platforms: Record<'submissions' | 'roster', Platform | null>;
  /** Present where an earlier grading was given. */
  changes?: Change[];
  jobs: { run: number; stored: number };
}

/** Of the jobs that have to run. */
export interface Advance {
  type: 'advance';
  done: number;
  total: number;
  leftMs: number;
}

export type GradeEvent = RunEvent | Advance;

/** Those that tie with the last are kept too. */
const HARDEST_TESTS = 3;

export function cellKey({ author, authorId, problem }: Cell): string {
  return JSON.stringify([folded(author), authorId, folded(problem)]);
}

export function outcomeOf({
  verdict,
  score,
}: {
  verdict: Verdict;
  score: { earned: number } | null;
}): Outcome {
  return { verdict, points: score?.earned ?? null };
}

export function gradedProblem(
  { name, scoring }: Problem,
  openTests: string[],
  all: SubmissionResult[],
): GradedProblem {
  const results = all.filter(({ problem }) => problem === name);
  const failures = new Map<string, number>();
  for (const test of results.flatMap(({ tests }) => tests)) {
    failures.set(test.name, (failures.get(test.name) ?? 0) + Number(isOwnFailure(test.verdict)));
  }
  const failed = [...failures].filter(([, count]) => count > 0).sort(([, left], [, right]) => right - left);
  const fewest = failed[HARDEST_TESTS - 1]?.[1] ?? 0;
  const hardestTests = failed
    .filter(([, count]) => count >= fewest)
    .map(([test, count]) => ({ name: test, failures: count }));
  const solved = results.filter(({ verdict }) => verdict === 'AC').length;
  const score = scoreOf(scoring, []);
  const points = { hasPoints: score !== null, possible: score?.possible ?? null };
  return { name, ...points, openTests, submissions: results.length, solved, hardestTests };
}

/** By points where every problem has them, and otherwise by problems solved and then by points. */
export function standingsOf(
  problems: GradedProblem[],
  results: SubmissionResult[],
  authors: Author[],
): Standing[] {
  const cells = new Map(results.map((result) => [cellKey(result), outcomeOf(result)]));
  const rows = authors.map((author) => {
    const outcomes = problems.map(({ name }) => cells.get(cellKey({ ...author, problem: name })) ?? null);
    const solved = outcomes.filter((outcome) => outcome?.verdict === 'AC').length;
    const points = sum(outcomes.map((outcome) => outcome?.points ?? 0));
    return {
      ...author,
      solved,
      points: problems.some(({ hasPoints }) => hasPoints) ? points : null,
      outcomes,
    };
  });
  const countsSolved = !problems.every(({ hasPoints }) => hasPoints);
  const order = (left: Omit<Standing, 'rank'>, right: Omit<Standing, 'rank'>) =>
    (countsSolved ? right.solved - left.solved : 0) || (right.points ?? 0) - (left.points ?? 0);
  rows.sort(
    (left, right) => order(left, right) || left.author.localeCompare(right.author, 'en', { numeric: true }),
  );
  let rank = 0;
  return rows.map((row, at) => {
    const above = rows[at - 1];
    if (!above || order(above, row) !== 0) rank = at + 1;
    return { rank, ...row };
  });
}

/** A problem that is not graded now has not changed. */
export function changesOf(
  earlier: (Cell & Outcome)[],
  problems: GradedProblem[],
  results: SubmissionResult[],
): Change[] {
  const isGraded = ({ problem }: Cell) => problems.some(({ name }) => folded(name) === folded(problem));
  const changes = new Map<string, Change>();
  for (const { verdict, points, ...cell } of earlier.filter(isGraded)) {
    // An earlier document may have no IDs.
    const authorId =
      cell.authorId ?? results.find(({ author }) => folded(author) === folded(cell.author))?.authorId ?? null;
    changes.set(cellKey({ ...cell, authorId }), {
      ...cell,
      authorId,
      before: { verdict, points },
      after: null,
    });
  }
  for (const result of results) {
    const { author, authorId, problem } = result;
    const before = changes.get(cellKey(result))?.before ?? null;
    changes.set(cellKey(result), { author, authorId, problem, before, after: outcomeOf(result) });
  }
  return [...changes.values()].filter(
    ({ before, after }) => before?.verdict !== after?.verdict || before?.points !== after?.points,
  );
}
