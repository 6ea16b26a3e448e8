import * as v from 'valibot';
import { mapping } from '../../yaml-file.ts';
import { informative, maybe, number, readSettings, text } from '../fields.ts';

// BAPCtools' generators/generators.yaml: a tree of groups and test cases.

const MAX_COUNT = 100;
const COUNT_WANTED = `must be a number, a list of numbers or a range such as 1..=3, for 1 to ${MAX_COUNT} tests.`;

function countedValues(stated: string | string[]): number[] {
  if (Array.isArray(stated)) return stated.map(Number);
  const [, first = '1', last] = /^(?:(-?\d+)\.\.=)?(-?\d+)$/.exec(stated) ?? [];
  const length = Math.min(Number(last) - Number(first) + 1, MAX_COUNT + 1);
  return Array.from({ length }, (_, at) => Number(first) + at);
}

const count = v.pipe(
  v.union([v.string(), v.array(v.string())], COUNT_WANTED),
  v.transform(countedValues),
  v.check(
    (values) => values.length > 0 && values.length <= MAX_COUNT && values.every(Number.isInteger),
    COUNT_WANTED,
  ),
);

/** They reach everything below. A solution that is left empty makes no answers. */
const inherited = {
  solution: v.nullish(v.string()),
  random_salt: maybe(text),
  retries: maybe(v.pipe(number, v.integer(), v.minValue(1), v.maxValue(1000))),
  ...informative('visualizer', 'type'),
};

const settings = maybe(
  v.union([v.string(), v.record(v.string(), v.unknown())], 'must be text, or hold keys.'),
);

const patterns = v.pipe(
  v.union([text, v.array(text)], 'must be a regular expression, or a list of them.'),
  v.transform((stated) => [stated].flat()),
);
const patternsByFile = mapping({ in: maybe(patterns), ans: maybe(patterns) });
const match = v.lazy((stated) =>
  typeof stated === 'object' && !Array.isArray(stated)
    ? patternsByFile
    : v.pipe(
        patterns,
        v.transform((ofInput) => ({ in: ofInput, ans: undefined })),
      ),
);

const caseKeys = {
  generate: maybe(text),
  /** Its name in older versions. */
  input: maybe(text),
  copy: maybe(text),
  count: maybe(count),
  in: maybe(text),
  ans: maybe(text),
  out: maybe(text),
  yaml: settings,
  match: maybe(match),
  ...informative('interaction', 'hint', 'desc'),
  ...informative('in.statement', 'ans.statement', 'in.download', 'ans.download'),
};
const caseRule = mapping({ ...caseKeys, ...inherited });

export type CaseRule = v.InferOutput<typeof caseRule>;
export type Inherited = Pick<CaseRule, 'solution' | 'random_salt' | 'retries'>;
/** Null names a test that lies in data/ already. */
export type Rule = { case: CaseRule } | { group: GroupRule } | null;

export interface GroupRule extends Inherited {
  /** A list numbers its members. */
  data?: Record<string, Rule> | Record<string, Rule>[] | undefined;
  include?: string[] | undefined;
  'test_group.yaml'?: v.InferOutput<typeof settings>;
  'testdata.yaml'?: v.InferOutput<typeof settings>;
}

function asCase(line: string): CaseRule {
  return line.endsWith('.in') ? { copy: line.slice(0, -'.in'.length) } : { generate: line };
}

const rule: v.GenericSchema<unknown, Rule> = v.lazy((stated) => {
  if (stated === null) return v.null();
  if (typeof stated !== 'object') {
    return v.pipe(
      text,
      v.transform((line) => ({ case: asCase(line) })),
    );
  }
  return Object.keys(caseKeys).some((key) => key in stated)
    ? v.pipe(
        caseRule,
        v.transform(({ input, ...own }) => ({ case: { ...(input && asCase(input)), ...own } })),
      )
    : v.pipe(
        mapping(groupKeys),
        v.transform((group) => ({ group })),
      );
});

const members = v.record(v.pipe(v.string(), v.regex(/^(\w[\w.-]*)?$/, "is no test's name.")), rule);
const groupKeys = {
  ...inherited,
  data: maybe(v.lazy((stated) => (Array.isArray(stated) ? v.array(members) : members))),
  include: maybe(v.array(text)),
  'test_group.yaml': settings,
  'testdata.yaml': settings,
};

/** Other keys at the top hold anchors. */
const root = v.object({ ...groupKeys, generators: maybe(v.record(v.string(), v.array(text))) });

export type GeneratorsYaml = v.InferOutput<typeof root>;

export function readGeneratorsYaml(path: string): GeneratorsYaml {
  return readSettings(path, root);
}
