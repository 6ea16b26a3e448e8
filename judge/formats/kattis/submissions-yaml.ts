import * as v from 'valibot';
import { mapping, oneOf } from '../yaml-file.ts';
import { informative, maybe, number, readSettings, text, words } from './fields.ts';

const verdicts = maybe(v.pipe(words, v.array(oneOf(['AC', 'WA', 'TLE', 'RTE']))));

const ruleKeys = {
  permitted: verdicts,
  required: verdicts,
  score: maybe(v.union([number, v.strictTuple([number, number])], 'must be a number, or a list of two.')),
  message: maybe(text),
  use_for_time_limit: maybe(
    v.union([v.boolean(), v.picklist(['lower', 'upper'])], 'must be false, lower or upper.'),
  ),
};
const rule = mapping(ruleKeys);

const entryKeys = {
  ...ruleKeys,
  language: maybe(v.string()),
  entrypoint: maybe(v.string()),
  model_solution: maybe(v.boolean()),
  ...informative('authors'),
};

/** Any other key is a glob of tests, so a misspelled key shows as one whose value is no rule. */
const testRule = v.pipe(
  v.custom<object>(
    (value) => typeof value === 'object' && !Array.isArray(value),
    `is neither a group of tests with its rules nor one of: ${Object.keys(entryKeys).join(', ')}.`,
  ),
  v.transform((value) => value ?? {}),
  rule,
);

const schema = v.record(
  v.string(),
  v.nullable(v.objectWithRest(entryKeys, testRule, 'must hold keys such as permitted and required.')),
  'must hold a glob of submissions as each key.',
);

/** `tests` is a glob; left out, the rule holds for all of them. */
export type Rule = v.InferOutput<typeof rule> & { tests?: string };

export interface Entry extends Rule {
  language?: string;
  entrypoint?: string;
  model_solution?: boolean;
  /** Rules for some of the tests. */
  forTests?: Rule[];
}

/** The entries by their glob of submissions. */
export function readSubmissionsYaml(path: string): Map<string, Entry> {
  const entries = Object.entries(readSettings(path, schema)).map(([glob, stated]): [string, Entry] => {
    const forTests = Object.entries<unknown>(stated ?? {})
      .filter(([key]) => !Object.hasOwn(entryKeys, key))
      .map(([tests, inner]) => ({ ...(inner as Rule), tests }));
    return [glob, { ...stated, forTests }];
  });
  return new Map(entries);
}
