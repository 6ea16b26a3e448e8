import type { CheckerResult } from '../../model/judging.ts';
import type { Score, SetScore, TestResult } from '../../model/result.ts';
import { earnsPoints, sum, totalScore } from '../../model/score.ts';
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

function isComplete(testset: Testset, name: string | undefined): boolean {
  return groupOf(testset, name)?.['points-policy'] === 'complete-group';
}

/** Also where all of them are 0, which leaves the score to the checker. */
export function hasPoints(testset: Testset): boolean {
  return [...testset.tests.test, ...testset.groups.group].some(({ points }) => points !== undefined);
}

function hasFixedPoints(testset: Testset): boolean {
  return testset.tests.test.some(({ points }) => points) || testset.groups.group.some(({ points }) => points);
}

/** What failing the test loses: its own points, or those of its whole complete-group. */
function stakeOf(testset: Testset, { group, points }: PlacedTest): number {
  if (!isComplete(testset, group)) return points;
  const members = testset.tests.test.filter((test) => test.group === group);
  return groupOf(testset, group)?.points ?? sum(members.map((test) => test.points ?? 0));
}

/** As a sample usually is, among tests that have points. */
export function isWorthNothing(testset: Testset, test: PlacedTest): boolean {
  return stakeOf(testset, test) === 0 && hasFixedPoints(testset);
}

/** Turns a checker's points into the test's score, or into its share where they are percent. */
export function reviewPoints(
  testset: Testset,
  test: PlacedTest,
  arePercent: boolean,
  checkerResult: CheckerResult,
): CheckerResult {
  const { score, ...rest } = checkerResult;
  if (score === undefined || checkerResult.outcome !== 'accepted') return checkerResult;
  if (arePercent) return { ...rest, scoreMultiplier: score / 100 };
  if (!isComplete(testset, test.group) || [test.points, stakeOf(testset, test)].includes(score))
    return checkerResult;
  const feature = `points from a checker in a complete-group (${test.group}) are supported only as percent`;
  return { outcome: 'broken', message: `The checker gave ${score} points, but ${feature}.` };
}

function scoreTestset(testset: Testset, placed: PlacedTest[], results: Map<string, TestResult>): SetScore[] {
  const isAccepted = ({ name }: PlacedTest) => results.get(name)?.verdict === 'AC';
  const share = ({ name }: PlacedTest) => {
    const result = results.get(name);
    return result && earnsPoints(result) ? (result.scoreMultiplier ?? 1) : 0;
  };
  const pointsOf = (test: PlacedTest) =>
    (isAccepted(test) ? results.get(test.name)?.score : undefined) ?? test.points * share(test);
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
    const isWhole = isComplete(testset, group?.name);
    const stated = (isWhole ? group?.points : undefined) ?? sum(tests.map(({ points }) => points));
    const earned = isWhole ? stated * Math.min(...tests.map(share)) : sum(tests.map(pointsOf));
    const isUnbounded = !hasFixedPoints(testset) || (stated === 0 && earned > 0);
    return { name: set, earned: mayRun(group?.name) ? earned : 0, possible: isUnbounded ? null : stated };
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
