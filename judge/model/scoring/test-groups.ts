import type { Score, SetScore, TestResult } from '../result.ts';
import { sum } from '../score.ts';

// Scoring by the rules of Kattis's format of 2025-09.

export interface ScoredGroup {
  name: string;
  /** Null is no bound. */
  max: number | null;
  aggregation: 'pass-fail' | 'sum' | 'min';
  requires: string[];
  /** Its own groups; if there are none, its tests are scored. */
  groups: ScoredGroup[];
  tests: string[];
}

export const SLACK = 1e-9;

export function combine(aggregation: ScoredGroup['aggregation'], scores: number[]): number {
  if (aggregation === 'min') return scores.reduce((least, score) => Math.min(least, score), Infinity);
  return sum(scores);
}

export function maxOfTest({ max, aggregation, tests }: ScoredGroup): number | null {
  return aggregation === 'sum' && max !== null ? max / tests.length : max;
}

export function withInnerGroups(group: ScoredGroup): ScoredGroup[] {
  return [group, ...group.groups.flatMap(withInnerGroups)];
}

export function groupScore(secret: ScoredGroup, tests: TestResult[]): Score {
  const results = new Map(tests.map((test) => [test.name, test]));
  const groups = new Map(withInnerGroups(secret).map((group) => [group.name, group]));
  const mayRun = (name: string): boolean => groups.get(name)?.requires.every(passes) ?? true;
  const passes = (name: string): boolean =>
    mayRun(name) && tests.every((test) => !test.name.startsWith(`${name}/`) || test.verdict === 'AC');

  const earned = (group: ScoredGroup): number => {
    if (!mayRun(group.name)) return 0;
    if (group.aggregation === 'pass-fail')
      return withInnerGroups(group).every(({ name }) => passes(name)) ? (group.max ?? 0) : 0;
    if (group.groups.length > 0) return combine(group.aggregation, group.groups.map(earned));
    const scores = group.tests.map((name) => {
      const result = results.get(name);
      if (result?.verdict !== 'AC') return 0;
      return result.score ?? (maxOfTest(group) ?? 0) * (result.scoreMultiplier ?? 1);
    });
    return combine(group.aggregation, scores);
  };
  const shown = (group: ScoredGroup): Omit<SetScore, 'name'> => ({
    earned: mayRun('secret') ? earned(group) : 0,
    possible: group.max,
  });
  return { ...shown(secret), sets: secret.groups.map((group) => ({ name: group.name, ...shown(group) })) };
}
