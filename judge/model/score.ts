import type { Score, TestResult } from './result.ts';

/** Each set earns its points if all of its tests are accepted, and none otherwise. */
export function scoreWholeSets(points: ReadonlyMap<string, number>, tests: TestResult[]): Score {
  const sets = [...points].map(([name, possible]) => {
    const members = tests.filter((test) => test.set === name);
    const passed = members.length > 0 && members.every((test) => test.verdict === 'AC');
    return { name, earned: passed ? possible : 0, possible };
  });
  return {
    earned: sets.reduce((sum, set) => sum + set.earned, 0),
    possible: sets.reduce((sum, set) => sum + set.possible, 0),
    sets,
  };
}
