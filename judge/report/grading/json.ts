import type { Grading, Outcome } from '../../model/standings.ts';
import { pick, resultJson } from '../json.ts';

const outcomeJson = (outcome: Outcome | null) => pick(outcome, 'verdict', 'points');

export function gradingJson({ results, standings, problems, unplaced, changes, jobs }: Grading) {
  return {
    results: results.map((result) => ({ author: result.author, ...resultJson(result) })),
    standings: standings.map(({ outcomes, ...standing }) => ({
      ...pick(standing, 'rank', 'author', 'solved', 'points'),
      problems: Object.fromEntries(problems.map(({ name }, at) => [name, outcomeJson(outcomes[at] ?? null)])),
    })),
    problems: problems.map((problem) => ({
      ...pick(problem, 'name', 'submissions', 'solved'),
      hardestTests: problem.hardestTests.map((test) => pick(test, 'name', 'failures')),
    })),
    unplaced: unplaced.map((file) => pick(file, 'path', 'reason')),
    changes: changes?.map(({ before, after, ...change }) => ({
      ...pick(change, 'author', 'problem'),
      before: outcomeJson(before),
      after: outcomeJson(after),
    })),
    jobs: pick(jobs, 'run', 'stored'),
  };
}
