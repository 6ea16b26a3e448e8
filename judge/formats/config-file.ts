import * as v from 'valibot';
import { LAYOUTS } from '../model/new-problem.ts';
import type { Config, LanguageChange } from '../model/program.ts';
import { withFullPaths } from './config-paths.ts';
import { mapping, oneOf, readYaml, word } from './yaml-file.ts';

/** Quotes group words, as in a shell; no variable is expanded. */
function splitWords(line: string): string[] {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((found) => found.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

const words = v.union(
  [v.pipe(v.string(), v.transform(splitWords)), v.array(word)],
  'must be a line of words, or a list of them.',
);
const command = v.pipe(words, v.minLength(1, 'must name a program.'));

const extensions = v.pipe(
  words,
  v.transform((list) => list.map((word) => word.replace(/^\.?/, '.'))),
);

const schema = mapping({
  ignore_case: v.optional(v.boolean()),
  tokens: v.optional(v.boolean()),
  layout: v.optional(oneOf(LAYOUTS)),
  cache_limit: v.optional(v.pipe(v.number(), v.minValue(0))),
  languages: v.nullish(
    v.record(
      v.string(),
      mapping({
        extensions: v.optional(extensions),
        // Its earlier name.
        endings: v.optional(extensions),
        compile: v.optional(command),
        run: v.optional(command),
        debug_flags: v.optional(words),
        environment: v.optional(v.record(v.string(), word)),
      }),
    ),
  ),
});

export function readConfigFile(path: string, bases: string[]): Partial<Config> {
  const stated = readYaml(path, schema);
  const languages = Object.entries(stated.languages ?? {}).map(
    ([name, { debug_flags: debugFlags, endings, ...rest }]): [string, LanguageChange] => [
      name,
      withFullPaths(
        { ...(endings && { extensions: endings }), ...(debugFlags && { debugFlags }), ...rest },
        bases,
      ),
    ],
  );
  const { ignore_case: ignoreCase, tokens, layout } = stated;
  return {
    leniency: { ignoreCase, tokens },
    layout,
    cacheLimitMb: stated.cache_limit,
    languages: Object.fromEntries(languages),
  };
}
