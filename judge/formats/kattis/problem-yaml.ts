import { join } from 'node:path';
import * as v from 'valibot';
import { isFile, isFolder } from '../../files/listing.ts';
import { readText } from '../../files/text.ts';
import { DECIMAL } from '../../model/decimal.ts';
import { MAX_LIMITS, mergeLimits } from '../../model/limits.ts';
import { malformed, unsupported } from '../refusal.ts';
import { mapping, oneOf } from '../yaml-file.ts';
import { informative, maybe, number, readSettings, text, words } from './fields.ts';

const VERSIONS = ['legacy', 'legacy-icpc', '2023-07-draft', '2023-07', '2025-09-draft', '2025-09'];
const TYPES = ['pass-fail', 'scoring', 'interactive', 'multi-pass', 'submit-answer'] as const;
const USUAL_MEMORY_MB = 2048;

const upTo = (most: number) => maybe(v.pipe(number, v.gtValue(0), v.maxValue(most)));
const seconds = upTo(MAX_LIMITS.timeMs / 1000);
const megabytes = upTo(MAX_LIMITS.memoryMb);
const factor = maybe(v.pipe(number, v.minValue(1)));
const grading = maybe(
  mapping({ objective: maybe(oneOf(['min', 'max'])), ...informative('show_test_data_groups') }),
);

// One schema serves every version: published packages mix their keys, and no key changed its meaning.
const schema = mapping({
  problem_format_version: maybe(
    v.picklist(VERSIONS, (issue) => `${issue.received} is not supported. These are: ${VERSIONS.join(', ')}.`),
  ),
  type: maybe(v.pipe(words, v.array(oneOf(TYPES)))),
  name: maybe(v.union([text, v.record(v.string(), text)], 'must be text, or a name for each language.')),
  limits: maybe(
    mapping({
      time_limit: seconds,
      time_resolution: seconds,
      time_multipliers: maybe(mapping({ ac_to_time_limit: factor, time_limit_to_tle: factor })),
      time_multiplier: factor,
      time_safety_margin: factor,
      memory: megabytes,
      output: megabytes,
      code: maybe(v.pipe(number, v.gtValue(0))),
      validation_time: seconds,
      validation_memory: megabytes,
      validation_passes: maybe(v.pipe(number, v.integer(), v.minValue(2))),
      ...informative('compilation_time', 'compilation_memory', 'validation_output'),
    }),
  ),
  validation: maybe(
    v.pipe(words, v.array(oneOf(['default', 'custom', 'score', 'interactive', 'multi-pass']))),
  ),
  validator_flags: maybe(words),
  grading,
  scoring: grading,
  languages: maybe(words),
  constants: maybe(
    v.record(
      v.pipe(v.string(), v.regex(/^[A-Za-z_]\w*$/, 'must be named with letters, digits and _.')),
      v.union([text, v.objectWithRest({ value: text }, text)], 'must be a value, or hold the key value.'),
    ),
  ),
  ...informative('uuid', 'version', 'author', 'credits', 'source', 'source_url', 'license', 'rights_owner'),
  ...informative('embargo_until', 'keywords', 'allow_file_writing'),
});

type Stated = v.InferOutput<typeof schema>;

/** By `name` and by `name.variant`. */
function flatConstants({ constants = {} }: Stated): Record<string, string> {
  // YAML allows 1_000_000, which few programming languages read.
  const plain = (value: string) => (/^-?\d[\d_]*$/.test(value) ? value.replaceAll('_', '') : value);
  return Object.fromEntries(
    Object.entries(constants).flatMap(([name, stated]) => {
      const variants = typeof stated === 'string' ? { value: stated } : stated;
      const named = Object.entries(variants).map(([variant, value]) => [`${name}.${variant}`, plain(value)]);
      return [[name, plain(variants.value)], ...named];
    }),
  );
}

/** Packages that were made for DOMjudge state the limit beside problem.yaml. */
function domjudgeSeconds(folder: string): number | undefined {
  const places = { 'domjudge-problem.ini': /^\s*timelimit\s*=\s*['"]?([^'"\s]*)/m, '.timelimit': /(\S+)/ };
  for (const [name, pattern] of Object.entries(places)) {
    const path = join(folder, name);
    const stated = isFile(path) ? pattern.exec(readText(path))?.[1] : undefined;
    if (stated === undefined) continue;
    if (DECIMAL.test(stated) && Number(stated) > 0 && Number(stated) * 1000 <= MAX_LIMITS.timeMs)
      return Number(stated);
    throw malformed(path, `the time limit must be a number of seconds, not "${stated}".`);
  }
  return undefined;
}

/** What problem.yaml says, in the same terms for every version. */
export function readPackage(folder: string) {
  const path = join(folder, 'problem.yaml');
  const stated = readSettings(path, schema);
  const { name, limits = {}, validation = [], languages = ['all'] } = stated;
  const kinds: string[] = [...(stated.type ?? []), ...validation];
  if (kinds.includes('submit-answer')) throw unsupported(path, 'the type submit-answer');
  if (kinds.includes('scoring') && kinds.includes('pass-fail'))
    throw malformed(path, 'the type cannot be both pass-fail and scoring.');
  const staticValidator = join(folder, 'static_validator');
  if (isFolder(staticValidator)) throw unsupported(staticValidator, 'a static validator');

  const isLegacy = (stated.problem_format_version ?? 'legacy').startsWith('legacy');
  const milliseconds = (time: number | undefined) => time && Math.max(1, Math.round(time * 1000));
  return {
    folder,
    isLegacy,
    title: typeof name === 'object' ? (name.en ?? Object.values(name)[0]) : name,
    isScoring: kinds.includes('scoring'),
    minimizes: (stated.grading ?? stated.scoring)?.objective === 'min',
    isInteractive: kinds.includes('interactive'),
    /** Set for a multi-pass problem. */
    passes: kinds.includes('multi-pass') ? (limits.validation_passes ?? 2) : undefined,
    /** The words of `validation`. */
    validation,
    validatorFlags: stated.validator_flags ?? [],
    limits: mergeLimits({
      timeMs: milliseconds(limits.time_limit ?? domjudgeSeconds(folder)),
      memoryMb: limits.memory ?? USUAL_MEMORY_MB,
      outputMb: limits.output,
    }),
    validatorLimits: { timeMs: milliseconds(limits.validation_time), memoryMb: limits.validation_memory },
    maxSourceKb: limits.code,
    timeMargins: {
      fast: limits.time_multipliers?.ac_to_time_limit ?? limits.time_multiplier ?? (isLegacy ? 5 : 2),
      slow: limits.time_multipliers?.time_limit_to_tle ?? limits.time_safety_margin ?? (isLegacy ? 2 : 1.5),
    },
    timeResolutionMs: milliseconds(limits.time_resolution) ?? 1000,
    /** Undefined if all are allowed. */
    languages: languages.includes('all') ? undefined : languages,
    constants: flatConstants(stated),
    /** The readers add to these. */
    notes: [] as string[],
    unchecked: [] as string[],
  };
}

export type Package = ReturnType<typeof readPackage>;
