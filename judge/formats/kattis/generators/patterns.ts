import type { TestRecipe } from '../../../model/test-recipe.ts';
import { unsupported } from '../../refusal.ts';
import type { CaseRule } from './generators-yaml.ts';

/** Python's spellings that JavaScript lacks, or would read as something else. */
const SPELLINGS: Record<string, string> = {
  '\\A': '(?<![^])',
  '\\Z': '(?![^])',
  '\\z': '(?![^])',
  '(?P<': '(?<',
  '{,': '{0,',
};

/** The regular expressions of a case's `match`. */
export function patternsOf({ match }: CaseRule, statedIn: string): TestRecipe['patterns'] {
  const patternOf = (part: 'input' | 'answer', stated: string) => {
    const source = stated.replace(/\\.|\(\?P<|\{,/gs, (found) => SPELLINGS[found] ?? found);
    try {
      return { part, stated, source: new RegExp(source).source };
    } catch {
      throw unsupported(statedIn, `the pattern ${stated} of match`);
    }
  };
  return (
    match && [
      ...(match.in ?? []).map((stated) => patternOf('input', stated)),
      ...(match.ans ?? []).map((stated) => patternOf('answer', stated)),
    ]
  );
}
