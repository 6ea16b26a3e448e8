import * as v from 'valibot';
import { CONVENTIONS } from '../conventions.ts';
import { bound, flag, list, path, pathOrText, text } from './fields.ts';
import { programSchema } from './source.ts';
import { limitsSchema } from './test.ts';

const tolerance = v.strictObject({
  absolute: bound,
  relative: bound,
  /** Where the answer has an integer, the output must have that integer, and not a decimal near it. */
  exactIntegers: flag,
});

const layout = v.picklist(['blank-lines', 'inner-spaces']);

const comparison = v.variant('rules', [
  v.strictObject({
    /** Tokens line by line and case by case: the workspace's, loose files' and Code Jam's rules. */
    rules: v.literal('lines'),
    /** `auto` ignores letter case in an answer of the `Case #n:` form alone. */
    letterCase: v.picklist(['auto', 'exact', 'ignored']),
    /** A line break counts as any other white space. Left out, nobody has said. */
    tokens: flag,
    layout: v.optional(layout),
    /** Spaces and blank lines count, and line ends do not. It overrules `tokens`. */
    exact: flag,
    tolerance: v.nullable(tolerance),
  }),
  v.strictObject({
    /** Kattis's default output validator. */
    rules: v.literal('kattis'),
    caseSensitive: v.boolean(),
    spaceSensitive: v.boolean(),
    exact: flag,
    tolerance: v.nullable(tolerance),
  }),
  v.strictObject({
    /** A function's results, as JSON values. */
    rules: v.literal('values'),
    tolerance: v.nullable(tolerance),
    /** The depths of the lists whose order does not count. The outermost list has depth 0. */
    anyOrder: list(v.number()),
    /** Those of lists whose order may not count. A result that differs only there is unchecked. */
    doubtfulOrder: list(v.number()),
    /** Other results may be right too, so any that differs is unchecked. */
    anyAnswer: flag,
  }),
]);

const checkerFields = v.strictObject({
  source: programSchema,
  convention: v.picklist(CONVENTIONS),
  /** Nobody stated the convention, so the checker must be seen to reject before its acceptance counts. */
  isUnstated: flag,
  /** Before and after the arguments that the convention prescribes. */
  leadingArgs: list(pathOrText),
  args: list(text),
  /** Files and folders besides its source that it must see inside the sandbox. */
  reads: list(path),
  limits: v.optional(v.partial(limitsSchema)),
  /** The test is worth nothing, so testlib's `points 0` is full marks and no rejection. */
  acceptsZero: flag,
  /** It finds the solution's files in its working folder. */
  amongSubmittedFiles: flag,
  /** As an interactor, it need not flush. */
  isUnbuffered: flag,
  /** Texts to look for in a Kattis validator's whole `judgemessage.txt`, of which a message keeps the start. */
  soughtMessages: list(text),
});
const checker: v.GenericSchema<Checker> = checkerFields;

/** The program's own tests. */
export const assertions = v.strictObject({ kind: v.literal('assertions') });

export const outputJudging = v.variant('kind', [
  v.strictObject({ kind: v.literal('compare'), comparison }),
  // Every checker must accept.
  v.strictObject({ kind: v.literal('check'), checkers: v.array(checker) }),
  assertions,
]);

export const interactiveJudging = v.strictObject({
  kind: v.literal('interact'),
  interactor: checker,
  /** A testlib interactor leaves a file, which this may then read. */
  checker: v.optional(checker),
  /** The solution need not flush. */
  isUnbuffered: flag,
});

export const judgingSchema = v.variant('kind', [outputJudging, interactiveJudging]);

/** A number passes within either bound; null grants none of that kind. */
export interface Tolerance extends v.InferOutput<typeof tolerance> {}
/** What counts besides the tokens of each line: blank lines before the last token, or also all but trailing spaces. */
export type Layout = v.InferOutput<typeof layout>;
export type Comparison = v.InferOutput<typeof comparison>;
/** An interactor is called and read in the same way. */
export interface Checker extends v.InferOutput<typeof checkerFields> {}
/** What decides whether a run's output is right. */
export type Judging = v.InferOutput<typeof judgingSchema>;
