import { type Expectation, withSpeed } from '../../model/expectations/expectation.ts';
import type { Requirement } from '../../model/expectations/requirement.ts';
import type { Problem } from '../../model/problem.ts';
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

function expectationOf({ tag, 'extra-tags': extra }: Solution, placed: PlacedTest[]): Expectation {
  const claims = [{ tag, group: undefined, testset: undefined }, ...extra['extra-tag']];
  return {
    kind: 'polygon',
    description: tag,
    ...withSpeed(
      tag === 'main' || tag === 'accepted' ? 'fast' : tag === 'time-limit-exceeded' ? 'slow' : null,
    ),
    claims: claims.map(({ tag, group, testset }) => {
      const covered = placed.filter(
        (test) => (group ?? test.group) === test.group && (testset ?? test.testset) === test.testset,
      );
      const tests = Object.fromEntries(covered.map(({ name, points }) => [name, points]));
      return { ...TAGS.get(tag), tests, isMetByPartialPoints: tag === 'rejected' };
    }),
  };
}

export function readSolutions(
  folder: string,
  { assets }: ProblemXml,
  placed: PlacedTest[],
): Pick<Problem, 'solution' | 'solutions'> & { unchecked: string[] } {
  const listed = assets.solutions.solution.filter(({ tag }) => tag !== 'do-not-run');
  const main = listed.find(({ tag }) => tag === 'main');
  const unchecked = listed.flatMap(({ source, tag, 'extra-tags': extra }) =>
    [tag, ...extra['extra-tag'].map((claim) => claim.tag)]
      .filter((name) => !TAGS.has(name) && name !== 'do-not-run')
      .map((name) => `the tag ${name} of ${source.path} is not supported`),
  );
  return {
    solution: main ? sourceOf(folder, main.source) : null,
    solutions: listed
      .filter(({ tag }) => TAGS.has(tag))
      .map((solution) => ({
        source: sourceOf(folder, solution.source),
        expectation: expectationOf(solution, placed),
      })),
    unchecked,
  };
}
