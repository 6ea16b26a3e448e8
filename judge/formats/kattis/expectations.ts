import type { Expectation, TimeBounds } from '../../model/expectations/expectation.ts';
import type { Verdict } from '../../model/verdict.ts';
import type { Package } from './problem-yaml.ts';
import type { Rule } from './submissions-yaml.ts';

// What a submission's folder and submissions.yaml ask of it.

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

function timeBoundsOf(rules: Rule[]): TimeBounds {
  const scopeOf = ({ tests = '*' }: Rule) => tests;
  const used = rules.filter((rule) => rule.use_for_time_limit !== false);
  const fast = used.filter(
    (rule) => rule.use_for_time_limit === 'lower' || rule.permitted?.includes('TLE') === false,
  );
  const slow = used.filter((rule) => rule.use_for_time_limit === 'upper' || rule.required?.join() === 'TLE');
  return { fastOn: fast.map(scopeOf), slowOn: slow.map(scopeOf) };
}

/** `use_for_time_limit` stands for a rule on verdicts. */
function impliedRules({ use_for_time_limit: use, tests }: Rule): Rule[] {
  if (use === 'lower') return [{ tests, permitted: ['AC', 'WA', 'RTE'] }];
  return use === 'upper' ? [{ tests, required: ['TLE'] }] : [];
}

/** The first rule is the folder's. */
export function expectationOf(pack: Package, folder: string, rules: Rule[]): Expectation {
  const usual = folderRule(pack, folder);
  const isFolderRule =
    usual && usual.permitted === rules[0]?.permitted && usual.required === rules[0]?.required;
  return {
    kind: 'kattis',
    description: isFolderRule ? folder : 'as submissions.yaml says',
    speed: rules.some(({ tests, permitted }) => !tests && permitted?.join() === 'AC') ? 'fast' : null,
    ...timeBoundsOf(rules),
    rules: [...rules, ...rules.flatMap(impliedRules)].map(
      ({ tests, permitted, required, score, message }) => ({
        tests,
        permitted: ourVerdicts(permitted),
        required: ourVerdicts(required),
        score,
        message,
      }),
    ),
    isLegacy: pack.isLegacy,
    isPartial: folder === PARTIAL,
  };
}
