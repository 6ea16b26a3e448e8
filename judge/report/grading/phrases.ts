import { formatPoints } from '../../model/score.ts';
import type { Change, GradedProblem, Grading, Outcome, SubmissionResult } from '../../model/standings.ts';
import { decidingTests } from '../../model/verdict.ts';
import { counted } from '../../model/wording.ts';

export function pointsText(points: number): string {
  return formatPoints({ earned: points, possible: null });
}

export function outcomeText(outcome: Outcome | null): string {
  if (!outcome) return 'no submission';
  return outcome.points === null ? outcome.verdict : `${outcome.verdict} ${pointsText(outcome.points)}`;
}

export function changeText({ before, after }: Change): string {
  return `${outcomeText(before)} → ${outcomeText(after)}`;
}

export function hardestText({ hardestTests }: GradedProblem): string {
  return hardestTests.map(({ name, failures }) => `${name} (${failures})`).join(', ');
}

export function totalTitles({ problems }: Grading): string[] {
  return problems.some(({ hasPoints }) => hasPoints) ? ['Solved', 'Points'] : ['Solved'];
}

export function summaryText({ standings, results, jobs }: Grading): string {
  const size = `${counted(standings.length, 'author')}, ${counted(results.length, 'submission')}`;
  return `${size}; ${counted(jobs.run, 'test')} run, ${jobs.stored} taken from stored results`;
}

/** Why a submission has no fair verdict, if it has none. */
function unfairCause({ verdict, message, tests }: SubmissionResult): string | undefined {
  if (verdict === 'JE' && message !== null) return message;
  const deciding = decidingTests(tests);
  const test =
    deciding.find((one) => one.verdict === 'JE') ??
    (verdict === 'SK' ? deciding.find((one) => one.verdict === 'SK') : undefined);
  return test && (test.message ?? '');
}

/** The submissions without a fair verdict, by their cause. */
export function unfairResults({ results }: Grading): [cause: string, results: SubmissionResult[]][] {
  const byCause = new Map<string, SubmissionResult[]>();
  for (const result of results) {
    const cause = unfairCause(result);
    if (cause !== undefined) byCause.set(cause, [...(byCause.get(cause) ?? []), result]);
  }
  return [...byCause];
}
