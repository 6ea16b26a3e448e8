import { UsageError } from '../../model/errors.ts';
import type { Problem } from '../../model/problem.ts';
import { testsOutsideSets } from '../../model/scoring/scoring.ts';
import type { Test } from '../../model/test.ts';
import { inexpressible } from './package.ts';

function taskFeature({ task, limitsByLanguage, args, filesFolder }: Test): string | undefined {
  if (Object.keys(limitsByLanguage ?? {}).length > 0) return 'limits that depend on the language';
  const comparison = task.judging.kind === 'compare' ? task.judging.comparison : undefined;
  if (
    comparison?.rules === 'values' &&
    (comparison.anyAnswer || comparison.anyOrder?.length || comparison.doubtfulOrder?.length)
  )
    return 'a function with several right results';
  if (task.judging.kind === 'interact' && task.judging.isUnbuffered) return 'that a solution need not flush';
  if (args?.length || filesFolder) return "this format's arguments or files for a solution";
  if (task.kind === 'named-files')
    return task.rule.kind === 'stated'
      ? `input or output through ${task.rule.input ?? task.rule.output}`
      : undefined;
  return ['batch', 'interactive', 'function'].includes(task.kind)
    ? undefined
    : `a task of the kind ${task.kind}`;
}

function scoringFeature({ scoring }: Problem): string | undefined {
  if (scoring.kind === 'sets')
    return scoring.isComplete ? undefined : 'test sets whose points are not all known';
  if (scoring.kind !== 'subtasks') return undefined;
  if (scoring.fadesWithTime) return 'points that fall with the running time';
  if (scoring.rounding) return 'points that are rounded for each test or subtask';
  const odd = scoring.subtasks.find(
    ({ rule, points }) => points === null || (rule !== 'min' && rule !== 'sum'),
  );
  return (
    odd &&
    `subtask ${odd.name}, ${odd.points === null ? 'whose checker gives the points' : `which is scored by ${odd.rule}`}`
  );
}

/** What can be told before any test is made. */
export function refuseInexpressible(problem: Problem): void {
  const outside = testsOutsideSets(problem.scoring);
  if (outside) throw new UsageError(`${problem.name} cannot be exported. ${outside}`);
  const { tests } = problem;
  const limits = new Set(tests.map(({ limits }) => `${limits.timeMs} ${limits.memoryMb}`));
  const feature =
    (limits.size > 1 ? 'tests with different limits of time or memory' : undefined) ??
    tests.map(taskFeature).find(Boolean) ??
    scoringFeature(problem) ??
    (problem.allowedLanguages && 'a list of the allowed languages');
  if (feature) throw inexpressible(problem, feature);
}
