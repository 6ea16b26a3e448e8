import * as v from 'valibot';
import { UsageError } from '../model/errors.ts';
import { isFileName } from '../model/file-use.ts';
import { MAX_LIMITS } from '../model/limits.ts';
import { clip } from '../model/wording.ts';
import { tidyPasted } from './typed-text.ts';
import type { NewSettings } from './workspace/write.ts';

// What the Competitive Companion browser extension sends: one JSON object for each problem.

export interface CompanionProblem {
  settings: NewSettings;
  samples: { input: Buffer; answer: Buffer | null }[];
  isInteractive: boolean;
  /** The problems of a contest share an id. */
  batch: { id: string; size: number } | null;
  /** What the judge cannot honour. */
  notes: string[];
}

/** Its usual checkers disregard line breaks. */
const CODEFORCES = /^https?:\/\/([\w-]+\.)*codeforces\.\w+\//;
const MAX_SAMPLES = 1000;
const LONGEST_LINE = 1000;

const line = v.pipe(
  v.string(),
  v.transform((text) => clip(text.replace(/[\s\p{Cc}]+/gu, ' ').trim(), LONGEST_LINE)),
);
const stream = v.nullish(v.object({ type: line, fileName: v.nullish(line) }));

const schema = v.object({
  name: line,
  group: v.nullish(line),
  url: v.nullish(line),
  timeLimit: v.nullish(v.number()),
  memoryLimit: v.nullish(v.number()),
  interactive: v.nullish(v.boolean()),
  tests: v.pipe(v.array(v.object({ input: v.string(), output: v.string() })), v.maxLength(MAX_SAMPLES)),
  input: stream,
  output: stream,
  batch: v.nullish(v.object({ id: line, size: v.pipe(v.number(), v.integer(), v.minValue(1)) })),
});

type Message = v.InferOutput<typeof schema>;

function parse(body: string): Message {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), body, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  if (issue.type === 'parse_json') throw new UsageError('its body is not JSON');
  throw new UsageError(
    `it does not describe a problem: ${v.getDotPath(issue) ?? 'the body'} should be ${issue.expected}`,
  );
}

/** The extension sends 0 or null for a limit that it could not read. */
function usable(value: number | null | undefined, most: number): number | undefined {
  return value && value >= 1 && value <= most ? value : undefined;
}

/** A site that gives a pattern in place of a name has its contestants run their own programs. */
function fileOf(stated: Message['input']): string | undefined {
  if (!stated || /^std(in|out)$/.test(stated.type)) return stated?.type;
  return stated.fileName && isFileName(stated.fileName) ? stated.fileName : 'any';
}

function fileNote(file: string | undefined, usual: string): string | false {
  return file !== undefined && file !== usual && `A solution must use ${file} in place of ${usual}.`;
}

function sampleNote({ tests, interactive }: Message): string | false {
  if (interactive) {
    return 'It is interactive, and no interactor comes with it. Name your own as interactor in its problem.yaml, and add inputs for that with judge add.';
  }
  if (tests.length === 0) return 'It came without samples. Add one with judge add.';
  if (tests.some(({ output }) => output.trim() === '')) return 'A sample came without its answer.';
  const hasDecimals = tests.some(({ output }) => /\d\.\d{3}/.test(output));
  return (
    hasDecimals && 'Its answers hold decimals. If an error is allowed, put "tolerance: 1e-6" in problem.yaml.'
  );
}

/** Throws a UsageError whose message completes "a request was refused: ...". */
export function readCompanionProblem(body: string): CompanionProblem {
  const message = parse(body);
  const timeMs = usable(message.timeLimit, MAX_LIMITS.timeMs);
  const memory = usable(message.memoryLimit, MAX_LIMITS.memoryMb);
  const unknown = [timeMs ? [] : 'time', memory ? [] : 'memory'].flat();
  const [input, output] = [fileOf(message.input), fileOf(message.output)];
  const isFree = input === 'any' || output === 'any';
  return {
    settings: {
      name: message.name || 'Problem',
      source: message.group || undefined,
      url: message.url || undefined,
      tokens: CODEFORCES.test(message.url ?? '') || /^Codeforces\b/.test(message.group ?? '') || undefined,
      limits: unknown.length < 2 ? { time_limit: timeMs && timeMs / 1000, memory } : undefined,
      input_file: input,
      output_file: output,
    },
    samples: message.tests.map(({ input, output }) => ({
      input: tidyPasted(input),
      answer: output.trim() === '' ? null : tidyPasted(output),
    })),
    isInteractive: message.interactive ?? false,
    batch: message.batch ?? null,
    notes: [
      unknown.length > 0 && `It came with no usable ${unknown.join(' or ')} limit, so the default applies.`,
      !isFree && fileNote(input, 'stdin'),
      !isFree && fileNote(output, 'stdout'),
      sampleNote(message),
    ].flatMap((note) => note || []),
  };
}
