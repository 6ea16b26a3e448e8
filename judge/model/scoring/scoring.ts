import type { Score, TestResult } from '../result.ts';
import { scoreWholeSets } from '../score.ts';
import { type GradedGroup, gradedScore } from './legacy-grader.ts';
import { type PolygonGroup, polygonScore } from './polygon.ts';
import { groupScore, type ScoredGroup } from './test-groups.ts';

/** How the results of a problem's tests add up to its score. */
export type Scoring =
  | { kind: 'none' }
  /** A workspace's and Code Jam's test sets. `isComplete`: the points of every set are known. */
  | { kind: 'sets'; points: [set: string, points: number][]; isComplete: boolean }
  | { kind: 'polygon'; groups: PolygonGroup[] }
  /** Kattis's legacy format, whose grader also gives the verdict of a problem that has no score. */
  | { kind: 'grader'; root: GradedGroup; hasScore: boolean; minimizes: boolean }
  /** Kattis's format of 2025-09. */
  | { kind: 'groups'; secret: ScoredGroup };

export const NO_SCORING: Scoring = { kind: 'none' };

/** The result of every test goes in; one that did not run is SK. */
export function scoreOf(scoring: Scoring, tests: TestResult[]): Score | null {
  switch (scoring.kind) {
    case 'none':
      return null;
    case 'sets': {
      const score = scoreWholeSets(scoring.points, tests);
      return scoring.isComplete ? score : { ...score, possible: null };
    }
    case 'polygon':
      return polygonScore(scoring.groups, tests);
    case 'grader':
      return scoring.hasScore ? gradedScore(scoring.root, scoring.minimizes, tests) : null;
    case 'groups':
      return groupScore(scoring.secret, tests);
  }
}
