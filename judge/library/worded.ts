import type { JudgeError } from '../model/errors.ts';
import type { FailingCase, TestResult } from '../model/result.ts';
import { withAdvice } from '../report/advice.ts';
import { hintsOf } from '../report/diagnostics.ts';
import { rerunArguments } from '../report/rerun.ts';

// The library's callers get sentences beside the data, as the command's do.

type Sentences<Value> = Value extends FailingCase
  ? { rerun: string[] }
  : 'diagnostics' extends keyof Value
    ? { hints?: string[] }
    : unknown;

export type Worded<Value> = Value extends string | number | boolean | null | undefined
  ? Value
  : { [Key in keyof Value]: Worded<Value[Key]> } & Sentences<Value>;

type Wordable = Partial<Pick<TestResult, 'diagnostics'> & Pick<FailingCase, 'alone' | 'number'>> &
  Partial<Pick<JudgeError, 'advice' | 'message'>> & { text?: string; error?: string };

function sentencesOf({ diagnostics, alone, number, advice, text, message, error }: Wordable): object {
  return {
    ...(diagnostics && { hints: hintsOf({ diagnostics }) }),
    ...(alone && number && { rerun: rerunArguments(alone) }),
    ...(advice && text && { text: withAdvice(text, advice) }),
    ...(advice && message && { message: withAdvice(message, advice) }),
    ...(advice && error && { error: withAdvice(error, advice) }),
  };
}

function addSentences(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(addSentences);
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).map(([key, field]) => [key, addSentences(field)]);
  return { ...Object.fromEntries(fields), ...sentencesOf(value) };
}

export function worded<Value>(value: Value): Worded<Value> {
  return addSentences(value) as Worded<Value>;
}
