import type { Excerpt } from '../model/excerpt.ts';
import type { Difference } from '../model/judging.ts';
import type { SolutionResult, TestResult } from '../model/result.ts';
import { messageOf } from './advice.ts';
import { assumptionsOf } from './assumptions.ts';
import { hintsOf } from './diagnostics.ts';
import { locationJson, marksOf } from './locations.ts';
import { rerunArguments } from './rerun.ts';

const SCHEMA = 1;

function rounded(value: number | null): number | null {
  return value === null ? null : Math.round(value * 100) / 100;
}

/** Every document names its fields, so that no change to the model reaches the contract by itself. */
export function pick<Value extends object | null, Key extends keyof NonNullable<Value>>(
  value: Value,
  ...keys: Key[]
) {
  const picked = value && Object.fromEntries(keys.map((key) => [key, Reflect.get(value, key)]));
  return picked as Pick<NonNullable<Value>, Key> | (null extends Value ? null : never);
}

export function differenceJson(difference: Difference) {
  return pick(difference, 'case', 'message', 'before', 'expected', 'actual', 'input');
}

const excerptJson = (excerpt: Excerpt) => pick(excerpt, 'text', 'isWhole', 'bytes', 'path');

export function testJson({ limits, failingCase, ...test }: TestResult) {
  return {
    ...pick(test, 'name', 'set', 'verdict', 'message'),
    cpuMs: rounded(test.cpuMs),
    wallMs: rounded(test.wallMs),
    memoryMb: rounded(test.memoryMb),
    timeLimitMs: limits.timeMs,
    memoryLimitMb: limits.memoryMb,
    cases: pick(test.cases, 'total', 'failed'),
    ...pick(test, 'ignored', 'score', 'scoreMultiplier', 'input', 'stderr', 'trace', 'output', 'worker'),
    keptOutput: test.keptOutput && excerptJson(test.keptOutput),
    location: locationJson(test.location),
    excerpts: test.excerpts && pick(test.excerpts, 'input', 'answer', 'output'),
    differences: test.differences?.map(differenceJson),
    failingCase: failingCase && {
      ...pick(failingCase, 'number', 'input', 'output', 'answer', 'certain'),
      rerun: rerunArguments(failingCase.alone),
    },
    suggestedRule: test.diagnostics?.find((found) => found.kind === 'keep-rule')?.rule,
    exchanges: test.exchanges?.map((exchange) => pick(exchange, 'from', 'text')),
    callMs: test.callMs?.map(rounded),
    hints: test.diagnostics?.length ? hintsOf(test) : undefined,
  };
}

export function resultJson(result: SolutionResult) {
  const { score, build, suite } = result;
  const marks = marksOf(result);
  return {
    ...pick(result, 'problem', 'solution', 'verdict'),
    message: messageOf(result),
    location: locationJson(marks[0]),
    locations:
      marks.length > 0 ? marks.map((mark) => pick(mark, 'file', 'line', 'column', 'message')) : undefined,
    score: score && {
      ...pick(score, 'earned', 'possible'),
      sets: score.sets.map((set) => pick(set, 'name', 'earned', 'possible', 'tests', 'firstFailure')),
    },
    complete: result.complete,
    language: build?.language ?? null,
    buildMs: rounded(build?.wallMs ?? null),
    assumptions: build?.assumptions?.length ? assumptionsOf(build) : undefined,
    warnings: build?.warnings?.length ? build.warnings : undefined,
    suite: suite && {
      seed: suite.seed,
      cpuMs: rounded(suite.cpuMs),
      wallMs: rounded(suite.wallMs),
      memoryMb: rounded(suite.memoryMb),
    },
    tests: result.tests.map(testJson),
  };
}

export const resultsJson = (results: SolutionResult[]) => ({ results: results.map(resultJson) });

/** The one document that `--json` prints. JSON leaves C1 controls as they are, so they are escaped here. */
export function jsonDocument(content: object): string {
  const text = JSON.stringify({ schema: SCHEMA, ...content });
  return `${text.replace(/[\x7f-\x9f]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`)}\n`;
}
