import { XMLParser, XMLValidator } from 'fast-xml-parser';
import * as v from 'valibot';
import { shownPath } from '../../files/places.ts';
import { readTextUpTo } from '../../files/text.ts';
import { DECIMAL } from '../../model/decimal.ts';
import { UsageError } from '../../model/errors.ts';
import { MAX_LIMITS, MB } from '../../model/limits.ts';
import { malformed } from '../refusal.ts';
import { oneOf } from '../yaml-file.ts';

// The parts of problem.xml that bear on judging. Every element is parsed as a list, and an empty one as ''.

function element<const Entries extends v.ObjectEntries>(entries: Entries) {
  return v.pipe(
    v.unknown(),
    v.transform((value) => value || {}),
    v.object(entries, 'is missing.'),
  );
}

function first<Output>(schema: v.GenericSchema<unknown, Output> | v.GenericSchema<string, Output>) {
  return v.pipe(
    v.array(v.unknown(), 'must be an element.'),
    v.transform(([value]): unknown => value),
    schema as v.GenericSchema<unknown, Output>,
  );
}

function many<const Entries extends v.ObjectEntries>(entries: Entries) {
  return v.optional(v.array(element(entries), 'must be an element.'), []);
}

/** An element that may be left out, and then reads as an empty one. */
function part<const Entries extends v.ObjectEntries>(entries: Entries) {
  return v.optional(first(element(entries)), ['']);
}

const word = v.string('must be plain text.');
const attribute = v.optional(word);
const number = v.pipe(
  word,
  v.regex(DECIMAL, (issue) => `must be a number, not ${issue.received}.`),
  v.transform(Number),
  v.minValue(0, 'cannot be negative.'),
);
const limit = (most: number) =>
  first(v.pipe(number, v.gtValue(0, 'must be over 0.'), v.maxValue(most, 'is too large.')));
const pattern = first(v.pipe(word, v.regex(/%\d*d/, "must hold the test's number, as in tests/%02d.")));
const source = first(element({ path: word, type: attribute }));

const testset = {
  name: v.optional(word, 'tests'),
  'time-limit': limit(MAX_LIMITS.timeMs),
  'memory-limit': limit(MAX_LIMITS.memoryMb * MB),
  'test-count': v.optional(
    first(v.pipe(number, v.integer('must be whole.'), v.maxValue(100_000, 'is too large.'))),
  ),
  'input-path-pattern': pattern,
  'answer-path-pattern': pattern,
  tests: part({
    test: many({
      sample: attribute,
      group: attribute,
      points: v.optional(number),
      cmd: attribute,
      'from-file': attribute,
    }),
  }),
  groups: part({
    group: many({
      name: word,
      points: v.optional(number),
      'points-policy': v.optional(oneOf(['each-test', 'complete-group']), 'each-test'),
      dependencies: part({ dependency: many({ group: word }) }),
    }),
  }),
};

/** A checker's or a validator's own tests. */
const ownTests = many({
  'input-path-pattern': v.optional(pattern),
  'output-path-pattern': v.optional(pattern),
  'answer-path-pattern': v.optional(pattern),
  tests: part({ test: many({ verdict: word, testset: attribute, group: attribute }) }),
});

const schema = element({
  problem: first(
    element({
      'short-name': attribute,
      names: part({ name: many({ language: attribute, value: word }) }),
      statements: part({ statement: many({ language: attribute, path: word, type: attribute }) }),
      judging: first(
        element({
          'input-file': attribute,
          'output-file': attribute,
          'run-count': attribute,
          'treat-points-from-checker-as-percent': attribute,
          testset: many(testset),
        }),
      ),
      files: part({
        resources: part({
          file: many({
            path: word,
            'for-types': attribute,
            stages: part({ stage: many({ name: word }) }),
            assets: part({ asset: many({ name: word }) }),
          }),
        }),
        executables: part({ executable: many({ source }) }),
      }),
      assets: part({
        checker: many({ type: attribute, source, testset: ownTests }),
        interactor: many({ source }),
        scorer: many({}),
        validator: many({ source, testset: ownTests }),
        validators: part({ validator: many({ source, testset: ownTests }) }),
        solutions: part({
          solution: many({
            tag: word,
            source,
            'extra-tags': part({ 'extra-tag': many({ tag: word, group: attribute, testset: attribute }) }),
          }),
        }),
      }),
      tags: part({ tag: many({ value: attribute }) }),
    }),
  ),
});

export type ProblemXml = v.InferOutput<typeof schema>['problem'];
export type Testset = ProblemXml['judging']['testset'][number];
export type OwnTests = v.InferOutput<typeof ownTests>;
export type Source = v.InferOutput<typeof source>;

/** A test takes some 100 bytes, and a parsed file up to a hundred times its size. */
const MAX_MB = 1;

export function readProblemXml(path: string): ProblemXml {
  const text = readTextUpTo(MAX_MB, path).trimStart();
  const validity = XMLValidator.validate(text);
  if (validity !== true)
    throw new UsageError(
      `${shownPath(path)}:${validity.err.line}: this is not valid XML: ${validity.err.msg}`,
    );
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '',
    parseTagValue: false,
    htmlEntities: true,
    isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
  });
  const parsed = v.safeParse(schema, parser.parse(text), { abortEarly: true });
  if (parsed.success) return parsed.output.problem;
  const [{ path: steps = [], message }] = parsed.issues;
  throw malformed(
    path,
    `${steps.flatMap(({ key }) => (typeof key === 'string' ? key : [])).join('/')} ${message}`,
  );
}
