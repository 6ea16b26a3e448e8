import type { Score, TestResult } from '../../model/result.ts';
import { sum } from '../../model/score.ts';
import type { Verdict } from '../../model/verdict.ts';
import type { Package } from './problem-yaml.ts';
import { casesOf, type Group, groupsOf, isGroup, subgroup } from './tree.ts';

// The legacy format's default grader, applied after the fact to the results of all tests.

type Outcomes = ReadonlyMap<string, Pick<TestResult, 'verdict' | 'score'>>;

interface Grade {
  verdict: Verdict;
  score: number;
}

const WORST_FIRST: Verdict[] = ['JE', 'RE', 'MLE', 'TLE', 'OLE', 'WA', 'SK'];

const SCORE_MODES: Record<string, (scores: number[]) => number> = {
  sum,
  avg: (scores) => sum(scores) / scores.length,
  min: (scores) => scores.reduce((least, score) => Math.min(least, score)),
  max: (scores) => scores.reduce((most, score) => Math.max(most, score)),
};

export function outcomesOf(tests: TestResult[]): Outcomes {
  return new Map(tests.map((test) => [test.name, test]));
}

function groupVerdict(verdicts: Verdict[], flags: string[]): Verdict {
  const mode = flags.findLast((flag) => /_errors?$|^always_accept$/.test(flag));
  if (mode === 'always_accept') return 'AC';
  if (flags.includes('accept_if_any_accepted') && verdicts.includes('AC')) return 'AC';
  const ranked = mode === 'first_error' ? verdicts : WORST_FIRST;
  return ranked.find((verdict) => verdict !== 'AC' && verdicts.includes(verdict)) ?? 'AC';
}

export function grade(group: Group, outcomes: Outcomes): Grade {
  const {
    on_reject = 'break',
    grader_flags: flags = [],
    accept_score = 1,
    reject_score = 0,
  } = group.settings;
  const grades: Grade[] = [];
  for (const member of group.members) {
    if (isGroup(member) && casesOf(member).length === 0) continue;
    if (member.name === 'sample' && flags.includes('ignore_sample')) continue;
    const { verdict, score } = (isGroup(member) ? grade(member, outcomes) : outcomes.get(member.name)) ?? {};
    const isScored = verdict === 'AC' || isGroup(member);
    grades.push({ verdict: verdict ?? 'SK', score: isScored ? (score ?? accept_score) : reject_score });
    if (verdict !== 'AC' && on_reject === 'break') break;
  }
  const verdict = groupVerdict(
    grades.map((member) => member.verdict),
    flags,
  );
  if (verdict !== 'AC') return { verdict, score: reject_score };
  const aggregate = SCORE_MODES[flags.findLast((flag) => Object.hasOwn(SCORE_MODES, flag)) ?? ''] ?? sum;
  return { verdict, score: grades.length > 0 ? aggregate(grades.map(({ score }) => score)) : 0 };
}

/** The first group whose score lies outside its `range`, in words. */
export function rangeBreach(root: Group, outcomes: Outcomes): string | null {
  for (const group of groupsOf(root).filter((inner) => casesOf(inner).length > 0)) {
    const { verdict, score } = grade(group, outcomes);
    const [least, most] = group.settings.range ?? [score, score];
    if (verdict === 'AC' && (score < least - 1e-9 || score > most + 1e-9))
      return `scores ${score} on data/${group.name}, outside its range of ${least} to ${most}`;
  }
  return null;
}

/** The best score: the end of the group's range, or what passing every test earns where that is fixed. */
export function bestScore(pack: Package, group: Group): number | null {
  const end = group.own.range?.[pack.minimizes ? 0 : 1];
  if (end !== undefined && Number.isFinite(end)) return end;
  if (pack.validation.includes('score') || pack.minimizes) return null;
  return grade(group, new Map(casesOf(group).map(({ name }) => [name, { verdict: 'AC' }]))).score;
}

export function legacyScore(pack: Package, root: Group, tests: TestResult[]): Score {
  const outcomes = outcomesOf(tests);
  const scored = (group: Group) => ({
    earned: grade(group, outcomes).score,
    possible: pack.minimizes ? null : bestScore(pack, group),
  });
  const sets = subgroup(root, 'secret')?.members.filter(isGroup) ?? [];
  return { ...scored(root), sets: sets.map((group) => ({ name: group.name, ...scored(group) })) };
}
