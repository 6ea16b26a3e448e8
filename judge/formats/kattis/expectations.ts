import type { Expectation } from '../../model/problem.ts';
import type { SolutionResult, TestResult } from '../../model/result.ts';
import { decidingTests, type Verdict } from '../../model/verdict.ts';
import { verdictBreach } from '../requirement.ts';
import { globMatcher } from './glob.ts';
import { bestScore, grade, outcomesOf, rangeBreach } from './legacy-grader.ts';
import type { Package } from './problem-yaml.ts';
import type { Rule } from './submissions-yaml.ts';
import type { Group } from './tree.ts';

// What a submission's folder and submissions.yaml ask of it.

/** `tests` is a glob; left out, the rule holds for all of them. */
export type ScopedRule = Rule & { tests?: string };

const FOLDER_RULES: Record<string, Rule> = {
  accepted: { permitted: ['AC'] },
  rejected: { required: ['RTE', 'TLE', 'WA'] },
  wrong_answer: { permitted: ['AC', 'WA'], required: ['WA'] },
  time_limit_exceeded: { permitted: ['AC', 'TLE'], required: ['TLE'] },
  run_time_error: { permitted: ['AC', 'RTE'], required: ['RTE'] },
  brute_force: { permitted: ['AC', 'RTE', 'TLE'], required: ['RTE', 'TLE'] },
};

const LEGACY_FOLDER_RULES: Record<string, Rule> = {
  ...FOLDER_RULES,
  wrong_answer: { ...FOLDER_RULES.wrong_answer, use_for_time_limit: false },
  time_limit_exceeded: { permitted: ['AC', 'WA', 'TLE'], required: ['TLE'] },
  run_time_error: { required: ['RTE'] },
};

const PARTIAL = 'partially_accepted';

/** The format has no verdict of its own for too much memory or output. */
function ourVerdicts(theirs: Rule['permitted']): Verdict[] | undefined {
  const meanings = { AC: ['AC'], WA: ['WA', 'OLE'], TLE: ['TLE'], RTE: ['RE', 'MLE', 'OLE'] } as const;
  return theirs && [...new Set(theirs.flatMap((verdict) => meanings[verdict]))];
}

export function folderRule({ isLegacy }: Package, folder: string): Rule | undefined {
  const rules = isLegacy ? LEGACY_FOLDER_RULES : FOLDER_RULES;
  if (folder === PARTIAL) return {};
  return Object.hasOwn(rules, folder) ? rules[folder] : undefined;
}

function scopeOf({ tests }: ScopedRule): (testName: string) => boolean {
  return tests === undefined ? () => true : globMatcher(tests);
}

function scoreBreach({ score: wanted, tests }: ScopedRule, { score }: SolutionResult): string | null {
  if (wanted === undefined) return null;
  const [least = 0, most = least] = [wanted].flat();
  const isWhole = tests === undefined || tests === 'secret';
  const scored = isWhole ? [score ?? []].flat() : score?.sets.filter(({ name }) => globMatcher(tests)(name));
  if (!scored?.length) return `is to score ${least}, but no score is given there`;
  const stray = scored.find(({ earned }) => earned < least - 1e-6 || earned > most + 1e-6);
  return stray ? `scores ${stray.earned}, not ${least === most ? least : `${least} to ${most}`}` : null;
}

/** The default validator writes no `judgemessage.txt`, so its reason stands in for that. */
function hasMessage({ verdict, message, foundMessages }: TestResult, wanted: string): boolean {
  return foundMessages ? foundMessages.includes(wanted) : verdict === 'WA' && !!message?.includes(wanted);
}

function ruleBreach(pack: Package, rule: ScopedRule, result: SolutionResult): string | null {
  const isInScope = scopeOf(rule);
  const tests = result.tests.filter(({ name }) => isInScope(name));
  if (tests.length === 0) return `has a rule for ${rule.tests}, which matches no test`;
  const { message } = rule;
  const isSaid = !message || tests.some((test) => hasMessage(test, message));
  const requirement = { permitted: ourVerdicts(rule.permitted), required: ourVerdicts(rule.required) };
  const breach =
    verdictBreach(requirement, pack.isLegacy ? decidingTests(tests) : tests) ??
    scoreBreach(rule, result) ??
    (isSaid ? null : `gets no message with "${message}"`);
  return breach && rule.tests ? `${breach} (the rule for ${rule.tests})` : breach;
}

function partialBreach(
  pack: Package,
  graded: Group | undefined,
  { score, tests }: SolutionResult,
): string | null {
  if (!score) return `is in ${PARTIAL}, but the problem gives no scores`;
  const verdict = graded && grade(graded, outcomesOf(tests)).verdict;
  if (verdict ? verdict !== 'AC' : score.earned === 0) return 'earns no score';
  return score.earned === (graded ? bestScore(pack, graded) : score.possible) ? 'earns the full score' : null;
}

function timingOf(rules: ScopedRule[]): Expectation['timing'] {
  const used = rules.filter((rule) => rule.use_for_time_limit !== false);
  const fast = used.filter(
    (rule) => rule.use_for_time_limit === 'lower' || rule.permitted?.includes('TLE') === false,
  );
  const slow = used.filter((rule) => rule.use_for_time_limit === 'upper' || rule.required?.join() === 'TLE');
  return { fastOn: fast.map(scopeOf), slowOn: slow.map(scopeOf) };
}

/** `use_for_time_limit` stands for a rule on verdicts. */
function impliedRules({ use_for_time_limit: use, tests }: ScopedRule): ScopedRule[] {
  if (use === 'lower') return [{ tests, permitted: ['AC', 'WA', 'RTE'] }];
  return use === 'upper' ? [{ tests, required: ['TLE'] }] : [];
}

/** `graded` is the tree of tests, if the legacy grader rules on it. The first rule is the folder's. */
export function expectationOf(
  pack: Package,
  graded: Group | undefined,
  folder: string,
  rules: ScopedRule[],
): Expectation {
  const usual = folderRule(pack, folder);
  const isFolderRule =
    usual && usual.permitted === rules[0]?.permitted && usual.required === rules[0]?.required;
  const all = [...rules, ...rules.flatMap(impliedRules)];
  return {
    description: isFolderRule ? folder : 'as submissions.yaml says',
    speed: rules.some(({ tests, permitted }) => !tests && permitted?.join() === 'AC') ? 'fast' : null,
    timing: timingOf(rules),
    breach(result) {
      const outcomes = outcomesOf(result.tests);
      // A legacy judge stops at the first failure, so its packages never answer for the tests after it.
      const overall = pack.isLegacy && graded ? grade(graded, outcomes).verdict : 'SK';
      const isAsFiled = ourVerdicts(rules[0]?.required)?.includes(overall);
      return (
        all
          .slice(isAsFiled ? 1 : 0)
          .map((rule) => ruleBreach(pack, rule, result))
          .find(Boolean) ??
        (folder === PARTIAL ? partialBreach(pack, graded, result) : null) ??
        (graded && pack.isScoring ? rangeBreach(graded, outcomes) : null)
      );
    },
  };
}
