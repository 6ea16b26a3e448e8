import type { Grading, Outcome } from '../../model/standings.ts';
import { resultsJson } from '../json.ts';

function outcomeJson(outcome: Outcome | null) {
  return outcome && { verdict: outcome.verdict, points: outcome.points };
}

export function gradingJson({ results, standings, problems, unplaced, changes, jobs }: Grading) {
  return {
    results: resultsJson(results).results.map((result, at) => ({ author: results[at]?.author, ...result })),
    standings: standings.map(({ rank, author, solved, points, outcomes }) => ({
      rank,
      author,
      solved,
      points,
      problems: Object.fromEntries(problems.map(({ name }, at) => [name, outcomeJson(outcomes[at] ?? null)])),
    })),
    problems: problems.map(({ name, submissions, solved, hardestTests }) => ({
      name,
      submissions,
      solved,
      hardestTests: hardestTests.map((test) => ({ name: test.name, failures: test.failures })),
    })),
    unplaced: unplaced.map(({ path, reason }) => ({ path, reason })),
    changes: changes?.map(({ author, problem, before, after }) => ({
      author,
      problem,
      before: outcomeJson(before),
      after: outcomeJson(after),
    })),
    jobs: { run: jobs.run, stored: jobs.stored },
  };
}
