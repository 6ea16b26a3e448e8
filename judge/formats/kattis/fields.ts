import * as v from 'valibot';
import { isFile } from '../../files/listing.ts';
import { DECIMAL } from '../../model/decimal.ts';
import { readYaml } from '../yaml-file.ts';

// What the YAML files of a package have in common. Their numbers arrive as text.

const notNumber = (issue: v.BaseIssue<unknown>) => `must be a number, not ${issue.received}.`;

export const number = v.pipe(v.string(notNumber), v.regex(DECIMAL, notNumber), v.transform(Number));

export const text = v.pipe(v.union([v.string(), v.boolean()], 'must be text.'), v.transform(String));

export function splitWords(line: string): string[] {
  return line.split(/\s+/).filter(Boolean);
}

/** A list, or the line of words that older packages write. */
export const words = v.union(
  [v.array(text), v.pipe(v.string(), v.transform(splitWords))],
  'must be a list, or words with spaces between them.',
);

/** A key that may be left out or left empty. */
export function maybe<Schema extends v.GenericSchema>(schema: Schema) {
  return v.optional(
    v.pipe(
      v.nullable(schema),
      v.transform((value) => value ?? undefined),
    ),
  );
}

/** Keys that are for people or for other tools, and bear on no verdict. */
export function informative<const Key extends string>(...keys: Key[]) {
  const anything = v.optional(v.unknown());
  return Object.fromEntries(keys.map((key) => [key, anything])) as Record<Key, typeof anything>;
}

/** A file that is not there reads as an empty one. */
export function readSettings<Schema extends v.GenericSchema>(
  path: string,
  schema: Schema,
  rewrite?: (text: string) => string,
): v.InferOutput<Schema> {
  return isFile(path) ? readYaml(path, schema, { rewrite, numbersAsText: true }) : v.parse(schema, {});
}
