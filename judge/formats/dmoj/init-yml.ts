import { join } from 'node:path';
import * as v from 'valibot';
import { points, refuseKeys } from '../olympiad/fields.ts';
import { unsupported } from '../refusal.ts';
import { readYaml, word } from '../yaml-file.ts';

const files = v.union([
  v.array(v.string()),
  v.pipe(
    v.string(),
    v.transform((one) => [one]),
  ),
]);
const words = v.optional(v.array(word));

/** A checker or an interactor that is a program. */
export const bridged = v.looseObject({
  files,
  type: v.optional(v.string(), 'default'),
  flags: words,
  unbuffered: v.optional(v.boolean(), true),
});

/** A test inherits these from its batch, and that from the file. */
const inherited = {
  in: v.nullish(word),
  out: v.nullish(word),
  points: v.optional(points),
  checker: v.optional(
    v.union([
      v.pipe(
        v.string(),
        v.transform((name) => ({ name, args: {} as Record<string, unknown> })),
      ),
      v.object({ name: v.string(), args: v.nullish(v.record(v.string(), v.unknown()), {}) }),
    ]),
  ),
  generator: v.optional(
    v.union([
      v.pipe(
        files,
        v.transform((source) => ({ source, args: undefined, flags: undefined })),
      ),
      v.object({ source: files, args: words, flags: words }),
    ]),
  ),
  generator_args: words,
  binary_data: v.optional(v.boolean()),
  output_limit_length: v.optional(v.pipe(v.number(), v.minValue(1), v.maxValue(2 ** 40))),
};

const testCase = v.looseObject(inherited);
const entry = v.looseObject({
  ...inherited,
  batched: v.optional(v.array(testCase)),
  dependencies: v.optional(v.array(v.number())),
});
const patterns = v.object({
  input_format: v.optional(v.string()),
  output_format: v.optional(v.string()),
  case_points: v.optional(v.array(points)),
});

const schema = v.looseObject({
  ...inherited,
  archive: v.nullish(v.string()),
  test_cases: v.nullish(v.lazy((stated) => (Array.isArray(stated) ? v.array(entry) : patterns))),
  pretest_test_cases: v.nullish(v.array(entry), []),
  interactive: v.optional(bridged),
  unbuffered: v.optional(v.boolean()),
  hints: words,
  signature_grader: v.optional(
    v.object({ entry: v.string(), header: v.string(), allow_main: v.optional(v.boolean()) }),
  ),
  file_io: v.optional(v.object({ input: v.optional(v.string()), output: v.optional(v.string()) })),
});

const UNSUPPORTED = {
  custom_judge: 'a judge in Python',
  symlinks: "links in the solution's folder",
  generator_in: "a file on the generator's stdin",
  wall_time_factor: 'a limit on the wall clock',
  output_only: 'an output-only problem',
  communication: 'a communication problem',
};

export function readInitYml(folder: string) {
  const path = join(folder, 'init.yml');
  const init = readYaml(path, schema);
  const entries = [...init.pretest_test_cases, ...(Array.isArray(init.test_cases) ? init.test_cases : [])];
  for (const settings of [init, ...entries, ...entries.flatMap(({ batched }) => batched ?? [])]) {
    refuseKeys(path, settings, UNSUPPORTED);
    const computed = Object.keys(settings).find((key) => key.endsWith('+'));
    if (computed) throw unsupported(path, `a value that Python computes (${computed})`);
  }
  if (init.hints?.includes('nobigmath')) throw unsupported(path, "a ban on Java's big numbers (nobigmath)");
  return { ...init, path };
}

export type InitYml = ReturnType<typeof readInitYml>;
export type Entry = v.InferOutput<typeof entry>;
export type Case = v.InferOutput<typeof testCase>;
export type Patterns = v.InferOutput<typeof patterns>;
