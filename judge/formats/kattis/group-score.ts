import type { CheckerResult } from '../../model/judging.ts';
import type { Score, SetScore, TestResult } from '../../model/result.ts';
import { sum } from '../../model/score.ts';
import { malformed } from '../refusal.ts';
import { type Case, casesOf, type Group, groupsOf, isGroup, subgroup } from './tree.ts';

// Scoring by the rules of 2025-09. An unbounded score has the maximum Infinity.

interface Scored {
  name: string;
  max: number;
  aggregation: 'pass-fail' | 'sum' | 'min';
  requires: string[];
  /** Its own groups; if there are none, its cases are scored. */
  groups: Scored[];
  cases: Case[];
}

const SLACK = 1e-9;

function planOf(group: Group, earlier: string[]): Scored {
  const isSecret = group.name === 'secret';
  const {
    max_score: max = isSecret ? 100 : Number.POSITIVE_INFINITY,
    score_aggregation: aggregation = isSecret ? 'sum' : 'pass-fail',
    require_pass: requires = [],
  } = group.own;
  const demand = (holds: boolean, cause: string) => {
    if (!holds) throw malformed(group.origin, cause);
  };
  const unknown = requires.find((name) => !earlier.includes(name));
  demand(!unknown, `require_pass names ${unknown}, but can only name: ${earlier.join(', ')}.`);
  demand(aggregation !== 'pass-fail' || Number.isFinite(max), 'a pass-fail group needs a max_score.');

  const inner = group.members.filter(isGroup).filter((member) => member.hasOwnFile);
  const cases = casesOf(group);
  demand(cases.length > 0, 'this group has no test cases.');
  demand(
    inner.length === 0 || inner.flatMap(casesOf).length === cases.length,
    'it holds both groups and test cases of its own. Give each folder a test_group.yaml, and put every case in one.',
  );
  const groups = inner.map((member, at) =>
    planOf(member, [...earlier, ...inner.slice(0, at).map(({ name }) => name)]),
  );
  const reach = combine(
    aggregation,
    groups.map((member) => member.max),
  );
  demand(
    groups.length === 0 || aggregation === 'pass-fail' || reach <= max + SLACK,
    `its groups can score ${Number.isFinite(reach) ? reach : 'without bound'}, which is over its max_score of ${max}.`,
  );
  return { name: group.name, max, aggregation, requires, groups, cases };
}

function combine(aggregation: Scored['aggregation'], scores: number[]): number {
  if (aggregation === 'min') return scores.reduce((least, score) => Math.min(least, score), Infinity);
  return sum(scores);
}

function maxOfCase({ max, aggregation, cases }: Scored): number {
  return aggregation === 'sum' ? max / cases.length : max;
}

/** What the validator did that the format calls a judge error. */
function misconduct(group: Scored, { outcome, score, scoreMultiplier }: CheckerResult): string | undefined {
  const max = maxOfCase(group);
  if (score === undefined && scoreMultiplier === undefined) {
    const mustScore = outcome === 'accepted' && !Number.isFinite(max);
    return mustScore ? `wrote no score.txt, which the unbounded ${group.name} needs` : undefined;
  }
  if (outcome === 'rejected') return 'gave a score to an output that it rejected';
  if (group.aggregation === 'pass-fail') return `gave a score in ${group.name}, which is pass-fail`;
  if (score !== undefined && scoreMultiplier !== undefined)
    return 'wrote both score.txt and score_multiplier.txt';
  if (score !== undefined)
    return score < 0 || score > max + SLACK ? `gave the score ${score}, outside 0 to ${max}` : undefined;
  if (!Number.isFinite(max)) return `wrote score_multiplier.txt in ${group.name}, which is unbounded`;
  const multiplier = scoreMultiplier ?? 1;
  return multiplier < 0 || multiplier > 1 ? `gave the multiplier ${multiplier}, outside 0 to 1` : undefined;
}

function flatten(group: Scored): Scored[] {
  return [group, ...group.groups.flatMap(flatten)];
}

function scoreOf(secret: Scored, tests: TestResult[]): Score {
  const results = new Map(tests.map((test) => [test.name, test]));
  const groups = new Map(flatten(secret).map((group) => [group.name, group]));
  const mayRun = (name: string): boolean => groups.get(name)?.requires.every(passes) ?? true;
  const passes = (name: string): boolean =>
    mayRun(name) && tests.every((test) => !test.name.startsWith(`${name}/`) || test.verdict === 'AC');

  const earned = (group: Scored): number => {
    if (!mayRun(group.name)) return 0;
    if (group.aggregation === 'pass-fail')
      return flatten(group).every(({ name }) => passes(name)) ? group.max : 0;
    if (group.groups.length > 0) return combine(group.aggregation, group.groups.map(earned));
    const scores = group.cases.map(({ name }) => {
      const result = results.get(name);
      return result?.verdict === 'AC'
        ? (result.score ?? maxOfCase(group) * (result.scoreMultiplier ?? 1))
        : 0;
    });
    return combine(group.aggregation, scores);
  };
  const shown = (group: Scored): Omit<SetScore, 'name'> => ({
    earned: mayRun('secret') ? earned(group) : 0,
    possible: Number.isFinite(group.max) ? group.max : null,
  });
  return { ...shown(secret), sets: secret.groups.map((group) => ({ name: group.name, ...shown(group) })) };
}

export interface Scoring {
  score(tests: TestResult[]): Score;
  review?(testName: string, checkerResult: CheckerResult): CheckerResult;
}

export function groupScoring(root: Group): Scoring | undefined {
  const found = subgroup(root, 'secret');
  if (!found) return undefined;
  const secret = planOf(found, ['sample']);
  return {
    score: (tests) => scoreOf(secret, tests),
    review(testName, checkerResult) {
      const group = flatten(secret).findLast(({ name }) => testName.startsWith(`${name}/`));
      const cause = group && checkerResult.outcome !== 'broken' && misconduct(group, checkerResult);
      return cause ? { outcome: 'broken', message: `The validator ${cause}.` } : checkerResult;
    },
  };
}

/** Scoring keys in a place where no score is given would be passed over in silence. */
export function refuseStrayScoring(root: Group, isScored: (group: Group) => boolean): void {
  for (const group of groupsOf(root).filter((inner) => !isScored(inner))) {
    const key = (['max_score', 'score_aggregation', 'require_pass'] as const).find(
      (name) => group.own[name] !== undefined,
    );
    if (key)
      throw malformed(
        group.origin,
        `${key} belongs only in data/secret of a problem with type: scoring, and not beside the legacy keys.`,
      );
  }
}
