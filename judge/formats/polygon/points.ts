import type { Ruling } from '../../model/judging.ts';
import type { Score, SetScore, TestResult } from '../../model/result.ts';
import { sum, totalScore } from '../../model/score.ts';
import type { Testset } from './problem-xml.ts';

/** A test's place in problem.xml. */
export interface PlacedTest {
  name: string;
  set: string;
  testset: string;
  group: string | undefined;
  points: number;
}

function groupOf(testset: Testset, name: string | undefined) {
  return testset.groups.group.find((group) => group.name === name);
}

export function hasPoints(testset: Testset): boolean {
  return [...testset.tests.test, ...testset.groups.group].some(({ points }) => points);
}

/** Turns a checker's points into the test's score, or into its share where they are percent. */
export function reviewPoints(
  testset: Testset,
  test: PlacedTest,
  arePercent: boolean,
  ruling: Ruling,
): Ruling {
  const { score, ...rest } = ruling;
  if (score === undefined || ruling.outcome !== 'accepted') return ruling;
  const isComplete = groupOf(testset, test.group)?.['points-policy'] === 'complete-group';
  if (score === 0 && (arePercent || test.points > 0)) return { ...rest, outcome: 'rejected' };
  if (arePercent) return { ...rest, scoreMultiplier: score / 100 };
  if (!isComplete || score === test.points) return ruling;
  const feature = `points from a checker in a complete-group (${test.group}) are supported only as percent`;
  return { outcome: 'broken', message: `The checker gave ${score} points, but ${feature}.` };
}

function scoreTestset(testset: Testset, placed: PlacedTest[], results: Map<string, TestResult>): SetScore[] {
  const isAccepted = ({ name }: PlacedTest) => results.get(name)?.verdict === 'AC';
  const share = (test: PlacedTest) => (isAccepted(test) ? (results.get(test.name)?.scoreMultiplier ?? 1) : 0);
  const mayRun = (name: string | undefined) => {
    // A set also visits what is added to it on the way, and a loop of dependencies ends.
    const needed = new Set(groupOf(testset, name)?.dependencies.dependency.map(({ group }) => group));
    for (const other of needed) {
      for (const { group } of groupOf(testset, other)?.dependencies.dependency ?? []) needed.add(group);
    }
    return placed.every((test) => test.group === undefined || !needed.has(test.group) || isAccepted(test));
  };
  return [...new Set(placed.map(({ set }) => set))].map((set) => {
    const tests = placed.filter((test) => test.set === set);
    const group = groupOf(testset, tests[0]?.group);
    const isComplete = group?.['points-policy'] === 'complete-group';
    const possible = (isComplete ? group.points : undefined) ?? sum(tests.map(({ points }) => points));
    const earned = isComplete
      ? possible * Math.min(...tests.map(share))
      : sum(
          tests.map((test) =>
            isAccepted(test) ? (results.get(test.name)?.score ?? test.points * share(test)) : 0,
          ),
        );
    return { name: set, earned: mayRun(group?.name) ? earned : 0, possible };
  });
}

export function scoreTestsets(testsets: Testset[], placed: PlacedTest[], tests: TestResult[]): Score {
  const results = new Map(tests.map((test) => [test.name, test]));
  return totalScore(
    testsets.flatMap((testset) =>
      scoreTestset(
        testset,
        placed.filter((test) => test.testset === testset.name),
        results,
      ),
    ),
  );
}
