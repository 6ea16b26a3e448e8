import { firstLabelFault, type LabelFault } from '../cases/label-text.ts';
import type { TokenComparer, TokenRules } from '../check/tokens.ts';
import { DECIMAL } from '../model/decimal.ts';
import type { Difference } from '../model/judging.ts';

const LABEL_HINTS: Record<LabelFault, string> = {
  'from-zero': 'Cases are numbered from 1, not from 0.',
  'no-hash': 'The # is missing: write "Case #1:".',
  'no-space': 'A space is missing after "Case #1:".',
  absent: 'Each case starts with "Case #n:", as in "Case #1:", and nothing comes before the first.',
};

function wordsOf(lines: string[]): string[] {
  return lines.join(' ').trim().split(/\s+/);
}

function labelHint({ expected, actual }: TokenComparer): string | undefined {
  const startOf = (source: typeof expected) =>
    source.text(source.skipSpaces(source.start), source.skipSpaces(source.start) + 40);
  const fault = firstLabelFault(startOf(expected), startOf(actual));
  return fault && LABEL_HINTS[fault];
}

function numberHint(wanted: string, given: string, { tolerance }: TokenRules): string | undefined {
  if (!DECIMAL.test(wanted) || !DECIMAL.test(given) || !/[.e]/i.test(wanted + given)) return undefined;
  const error = Math.abs(Number(wanted) - Number(given)) / Math.max(1, Math.abs(Number(wanted)));
  if (!(error <= 1e-4)) return undefined;
  const closeness = error === 0 ? 'are equal in value' : `agree to 1e${Math.ceil(Math.log10(error) - 1e-6)}`;
  return tolerance
    ? `The numbers ${closeness}, which is outside the tolerance. Are enough digits printed?`
    : `The numbers ${closeness}. If the problem allows an error, pass --tolerance 1e-6.`;
}

function tokenHint(first: Difference, rules: TokenRules): string | undefined {
  const [expected, actual] = [wordsOf(first.expected), wordsOf(first.actual)];
  const [, wanted = '', given = ''] = /: expected (\S+), got (\S+)$/.exec(first.message) ?? [];
  if (wanted !== given && wanted.toLowerCase() === given.toLowerCase())
    return `Only the letter case differs.${rules.ignoreCase ? ' It is ignored for A to Z only.' : ''}`;
  const shorter = Math.min(expected.length, actual.length);
  const sameWords = expected.slice(0, shorter).every((word, index) => word === actual[index]);
  if (/\ba new line\b/.test(first.message) && sameWords && actual.length > 1) {
    return 'The words agree there, but the lines break in other places.';
  }
  return numberHint(wanted, given, rules);
}

function answerHint({ expected }: TokenComparer): string | undefined {
  if (expected.skipSpaces(expected.start) === expected.size) return 'The expected answer is an empty file.';
  const start = expected.text(expected.start, expected.start + 4096);
  const hasBareReturns = /\r\S/.test(start) && !start.includes('\n');
  return hasBareReturns
    ? 'The expected answer ends its lines with CR alone, which counts as a space. Save it with LF.'
    : undefined;
}

/** What probably went wrong, where the output is nearly right. */
export function nearMissHints(comparer: TokenComparer, first: Difference, rules: TokenRules): string[] {
  const { actual } = comparer;
  if (actual.skipSpaces(actual.start) === actual.size) return ['The solution printed nothing.'];
  const hint = answerHint(comparer) ?? labelHint(comparer) ?? tokenHint(first, rules);
  return hint ? [hint] : [];
}
