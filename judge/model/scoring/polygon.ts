import type { Score, TestResult } from '../result.ts';
import { earnsPoints, sum, totalScore } from '../score.ts';

export interface PolygonGroup {
  name: string;
  tests: { name: string; points: number }[];
  /** Null where the checker alone gives the points. */
  points: number | null;
  /** Polygon's `complete-group`: its worst test decides. Otherwise each test earns its own points. */
  isComplete: boolean;
  /** The tests of the groups that it depends on, all of which must be accepted. */
  requires: string[];
}

export function polygonScore(groups: PolygonGroup[], results: TestResult[]): Score {
  const earning = new Map(results.filter(earnsPoints).map((result) => [result.name, result]));
  const share = (name: string) => (earning.has(name) ? (earning.get(name)?.scoreMultiplier ?? 1) : 0);
  const sets = groups.map(({ name, tests, points, isComplete, requires }) => {
    const earned = isComplete
      ? (points ?? 0) * Math.min(...tests.map((test) => share(test.name)))
      : sum(tests.map((test) => earning.get(test.name)?.score ?? test.points * share(test.name)));
    const mayRun = requires.every((test) => earning.get(test)?.verdict === 'AC');
    return { name, earned: mayRun ? earned : 0, possible: points === 0 && earned > 0 ? null : points };
  });
  return totalScore(sets);
}
