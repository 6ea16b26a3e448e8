import { splitAtLabels } from '../cases/label-text.ts';
import { UsageError } from '../model/errors.ts';
import { parseExactJson } from '../model/exact-json.ts';
import { clip, counted } from '../model/wording.ts';
import { inOrderOf, readArguments, readLiteral } from './literals.ts';

// The tests of a `function:` problem: a count, and then the arguments of one call on each line.

const COUNT = /^\s*\d+\s*$/;

function filledLines(text: string): { text: string; number: number }[] {
  const lines = text.split('\n').map((line, index) => ({ text: line.trim(), number: index + 1 }));
  return lines.filter((line) => line.text !== '');
}

function isCall(line: string): boolean {
  return Array.isArray(parseExactJson(line));
}

/** The arguments of each call, as a JSON array. */
export function callLines(input: string): string[] {
  return filledLines(input)
    .slice(1)
    .map(({ text }) => text);
}

/** An input may also be one call as LeetCode writes it, with the names of its values. */
export function inCountedForm(input: string): string {
  const named = /^\s*[A-Za-z]/.test(input) ? readArguments(input) : undefined;
  return named?.names.length ? `1\n[${named.values}]\n` : input;
}

/** The other way, for an input of one call. Values that the statement does not name are numbered. */
export function inNamedForm(input: string, names: string[] = []): string {
  const [call, other] = inputFault(input) === undefined ? callLines(input) : [];
  const values = call && !other && readArguments(call.slice(1, -1))?.values;
  return values
    ? `${values.map((json, at) => `${names[at] ?? `value${at + 1}`} = ${json}`).join(', ')}\n`
    : input;
}

/** Why no function can be called with this input, if that is so. */
export function inputFault(input: string): string | undefined {
  const [count, ...calls] = filledLines(input);
  if (!count || !COUNT.test(count.text)) return `line ${count?.number ?? 1} must be the number of cases`;
  const broken = calls.find(({ text }) => !isCall(text));
  return broken && `line ${broken.number} must be a JSON array of arguments, such as [1, "a"]`;
}

/** People type only the calls, and leave out the brackets around their arguments. */
function completeInput(typed: string): string {
  const lines = filledLines(typed).map(({ text }) => text);
  const hasCount = lines.length > 1 && COUNT.test(lines[0] ?? '') && Number(lines[0]) === lines.length - 1;
  if (hasCount && inputFault(typed) === undefined) return typed;
  const calls = lines.slice(hasCount ? 1 : 0).map((line) => (isCall(line) ? line : `[${line}]`));
  return `${[calls.length, ...calls].join('\n')}\n`;
}

/** A test as it was typed, in the form in which it runs. An answer may be only its results, one on each line. */
export function completeTest(typed: { input: Buffer; answer: Buffer | null }): typeof typed {
  const input = completeInput(inCountedForm(typed.input.toString()));
  const refuse = (cause: string) => new UsageError(`${cause}, so no test was added.`);
  const [, ...calls] = filledLines(input);
  const broken = calls.find(({ text }) => !isCall(text));
  if (broken) throw refuse(`The arguments ${clip(broken.text, 60)} are not JSON, as [1, "a"] is`);
  if (typed.answer === null) return { input: Buffer.from(input), answer: null };

  const { cases } = splitAtLabels(typed.answer.toString());
  const results = (cases.length > 0 ? cases : filledLines(typed.answer.toString())).map(({ text }) =>
    text.trim(),
  );
  const odd = results.find((result) => parseExactJson(result) === undefined);
  if (odd !== undefined) throw refuse(`The result ${clip(odd, 60)} is not JSON, as "text" and true are`);
  if (results.length !== calls.length)
    throw refuse(
      `The input has ${counted(calls.length, 'call')} and the answer ${counted(results.length, 'result')}`,
    );
  const labelled = results.map((result, index) => `Case #${index + 1}: ${result}\n`).join('');
  return { input: Buffer.from(input), answer: cases.length > 0 ? typed.answer : Buffer.from(labelled) };
}

/** The same for a LeetCode problem. Its test is one call, with names as in the statement or a value on each line. */
export function completeExample(
  typed: { input: Buffer; answer: Buffer | null },
  names: string[] = [],
): typeof typed {
  const [input, answer] = [typed.input.toString().trim(), typed.answer?.toString().trim()];
  const given = readArguments(input);
  if (!given)
    throw new UsageError(
      `${clip(input, 60)} is not written as nums = [2,7], target = 9 is, so no test was added.`,
    );
  const result = answer === undefined ? undefined : readLiteral(answer);
  return completeTest({
    input: Buffer.from(`1\n[${inOrderOf(names, given)}]\n`),
    answer: result && result.end === answer?.length ? Buffer.from(result.json) : typed.answer,
  });
}
