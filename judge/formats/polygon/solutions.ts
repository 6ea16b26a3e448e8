import type { Expectation, Problem } from '../../model/problem.ts';
import type { TestResult } from '../../model/result.ts';
import { type Requirement, verdictBreach } from '../requirement.ts';
import type { PlacedTest } from './points.ts';
import type { ProblemXml } from './problem-xml.ts';
import { sourceOf } from './programs.ts';

type Solution = ProblemXml['assets']['solutions']['solution'][number];

const WRONG: Requirement = { permitted: ['AC', 'WA'], required: ['WA'] };
const TAGS = new Map<string, Requirement>([
  ['main', { permitted: ['AC'] }],
  ['accepted', { permitted: ['AC'] }],
  ['rejected', { required: ['WA', 'TLE', 'MLE', 'OLE', 'RE'] }],
  ['wrong-answer', WRONG],
  ['presentation-error', WRONG],
  ['time-limit-exceeded', { permitted: ['AC', 'TLE'], required: ['TLE'] }],
  ['time-limit-exceeded-or-accepted', { permitted: ['AC', 'TLE'] }],
  [
    'time-limit-exceeded-or-memory-limit-exceeded',
    { permitted: ['AC', 'TLE', 'MLE'], required: ['TLE', 'MLE'] },
  ],
  ['memory-limit-exceeded', { permitted: ['AC', 'MLE'], required: ['MLE'] }],
  ['runtime-error', { permitted: ['AC', 'RE'], required: ['RE'] }],
  ['failed', { required: ['RE'] }],
]);

/** A test without points of its own has no full marks that a checker's points could reach. */
function lacksFullPoints({ score, scoreMultiplier = 1 }: TestResult, worth = 0): boolean {
  return scoreMultiplier < 1 || (score !== undefined && score !== worth);
}

function expectationOf({ tag, 'extra-tags': extra }: Solution, placed: PlacedTest[]): Expectation {
  const claims = [{ tag, group: undefined, testset: undefined }, ...extra['extra-tag']];
  return {
    description: tag,
    speed: tag === 'main' || tag === 'accepted' ? 'fast' : tag === 'time-limit-exceeded' ? 'slow' : null,
    breach(result) {
      const breaches = claims.map(({ tag, group, testset }) => {
        const covered = placed.filter(
          (test) => (group ?? test.group) === test.group && (testset ?? test.testset) === test.testset,
        );
        const worth = new Map(covered.map(({ name, points }) => [name, points]));
        const tests = result.tests.filter(({ name }) => worth.has(name));
        if (tag === 'rejected' && tests.some((test) => lacksFullPoints(test, worth.get(test.name))))
          return null;
        return verdictBreach(TAGS.get(tag) ?? {}, tests);
      });
      return breaches.find(Boolean) ?? null;
    },
  };
}

export function readSolutions(
  folder: string,
  { assets }: ProblemXml,
  placed: PlacedTest[],
): Pick<Problem, 'solution' | 'attempts' | 'unchecked'> {
  const listed = assets.solutions.solution.filter(({ tag }) => tag !== 'do-not-run');
  const main = listed.find(({ tag }) => tag === 'main');
  const unchecked = listed.flatMap(({ source, tag, 'extra-tags': extra }) =>
    [tag, ...extra['extra-tag'].map((claim) => claim.tag)]
      .filter((name) => !TAGS.has(name) && name !== 'do-not-run')
      .map((name) => `the tag ${name} of ${source.path} is not supported`),
  );
  return {
    solution: main ? sourceOf(folder, main.source) : null,
    attempts: listed
      .filter(({ tag }) => TAGS.has(tag))
      .map((solution) => ({
        source: sourceOf(folder, solution.source),
        expectation: expectationOf(solution, placed),
      })),
    unchecked,
  };
}
