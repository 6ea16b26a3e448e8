import { parseExactJson } from '../model/exact-json.ts';

// Values as a statement writes them: JSON, give or take its quotes, Python's words and Markdown's escapes.

const TOKEN =
  /\s*(?:("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[“”][^“”\n]*[“”])|\\?([[\]{}:,，#_]|[-−]?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?|[A-Za-z]+))/y;
const SPELLINGS = new Map(
  Object.entries({ True: 'true', False: 'false', None: 'null', '，': ',', '#': '"#"', _: '"_"' }),
);
const BETWEEN_VALUES = /[\s,，;；`*]*/y;
const NAME = /([A-Za-z](?:\w|\\_)*)[\s`*]*[=＝][\s`*]*/y;

function jsonString(quoted: string): string {
  const inner = quoted.slice(1, -1).replace(/\\(.)|["\t]/g, (whole, escaped?: string) => {
    if (escaped === undefined) return JSON.stringify(whole).slice(1, -1);
    return /['[\]*_]/.test(escaped) ? escaped : whole;
  });
  return `"${inner}"`;
}

/** The value that starts at `from`, as JSON with its numbers as they were written. */
export function readLiteral(text: string, from = 0): { json: string; end: number } | undefined {
  const tokens: string[] = [];
  let depth = 0;
  TOKEN.lastIndex = from;
  do {
    const [, quoted, bare] = TOKEN.exec(text) ?? [];
    if (quoted !== undefined) tokens.push(jsonString(quoted));
    else if (bare === undefined) return undefined;
    else {
      if (bare === ']' && tokens.at(-1) === ',') tokens.pop();
      tokens.push(SPELLINGS.get(bare) ?? bare.replace('−', '-'));
      if (bare === '[' || bare === '{') depth++;
      if (bare === ']' || bare === '}') depth--;
    }
  } while (depth > 0);
  const json = tokens.join('');
  return parseExactJson(json) === undefined ? undefined : { json, end: TOKEN.lastIndex };
}

export interface Arguments {
  /** Empty unless every value has one. */
  names: string[];
  /** Each as JSON. */
  values: string[];
}

/** Reads `nums = [2,7], target = 9`, or the same values without names. Undefined if the text holds anything else. */
export function readArguments(given: string): Arguments | undefined {
  const text = given.replace(/[\s`*.。,]+$/, '');
  const [names, values]: [string[], string[]] = [[], []];
  for (let at = 0; at < text.length; ) {
    BETWEEN_VALUES.lastIndex = at;
    BETWEEN_VALUES.test(text);
    NAME.lastIndex = BETWEEN_VALUES.lastIndex;
    const name = NAME.exec(text)?.[1];
    const literal = readLiteral(text, name ? NAME.lastIndex : BETWEEN_VALUES.lastIndex);
    if (!literal) return undefined;
    if (name) names.push(name.replaceAll('\\', ''));
    values.push(literal.json);
    at = literal.end;
  }
  return values.length > 0 ? { names: names.length === values.length ? names : [], values } : undefined;
}

/** The values in the order of `names`, where they have just those names. */
export function inOrderOf(names: string[], given: Arguments): string[] {
  const isSameSet = given.names.toSorted().join() === names.toSorted().join();
  if (!isSameSet || new Set(names).size < given.values.length) return given.values;
  return names.map((name) => given.values[given.names.indexOf(name)] ?? '');
}
