import { dirname } from 'node:path';
import { shownPath } from '../../files/places.ts';
import { readText } from '../../files/text.ts';
import { callLines, inCountedForm } from '../../functions/calls.ts';
import { inOrderOf } from '../../functions/literals.ts';
import { toJson } from '../../functions/wire.ts';
import { UnavailableError, UsageError } from '../../model/errors.ts';
import { parseExactJson } from '../../model/exact-json.ts';
import type { Problem } from '../../model/problem.ts';
import type { FunctionDriver } from '../../model/program.ts';
import { NO_SCORING } from '../../model/scoring/scoring.ts';
import type { Test } from '../../model/test.ts';
import { withSavedTests } from '../saved-tests.ts';
import { callsOf, type Example, type Reading, rulesTextOf } from './examples.ts';
import { readSheet, type Sheet, sheetsOf } from './find.ts';
import { changesInPlace, comparisonOf, hiddenPartOf, speaksOfNodes } from './rules.ts';

// A LeetCode problem is a function task whose tests are the examples of its statement.

export interface ExampleOptions {
  /** A statement or a list of examples. Left out, they are looked for beside the source and in it. */
  examples?: string;
  /** Which function to call, where the source has several that could be the solution. */
  function?: string;
}

const isRead = (reading: Reading): reading is Example => !('fault' in reading);
const keyOf = ({ values }: Example) => values.join();

/** leetgo leaves out the names, and any answer that is not plain JSON. The statement has them. */
function completed(listed: Reading, stated: Example[]): Reading {
  const twin = isRead(listed) && stated.find((example) => keyOf(example) === keyOf(listed));
  return twin && (listed.answer === null || twin.isPrefix) ? twin : listed;
}

function testOf(reading: Reading, at: number, names: string[], rules: Problem['newTest']): Test {
  const test = { ...rules, name: `example-${at + 1}`, set: 'examples' };
  if (!isRead(reading)) return { ...test, input: { text: '' }, answer: null, missing: reading.fault };
  const answer = reading.answer === null ? null : { text: `Case #1: ${reading.answer}\n` };
  return { ...test, input: { text: `1\n[${inOrderOf(names, reading)}]\n` }, answer };
}

/** The first call of a test that the user has added. */
function savedExample({ input, answer }: Test): Example[] {
  const [call] = typeof input === 'string' ? callLines(inCountedForm(readText(input))) : [];
  const values = parseExactJson(call ?? '');
  if (!Array.isArray(values)) return [];
  const result = typeof answer === 'string' ? /^Case #1:(.*)/.exec(readText(answer))?.[1]?.trim() : undefined;
  return [
    { names: [], values: values.map((value) => toJson(value)), answer: result ?? null, explanation: '' },
  ];
}

/** Those whose result is null in every example. */
function voidMethodsIn(examples: Example[]): string[] {
  const results = examples.flatMap((example) => {
    const answers = parseExactJson(example.answer ?? '');
    return Array.isArray(answers)
      ? (callsOf(example) ?? []).map((name, at) => ({ name, result: answers[at] }))
      : [];
  });
  const giving = new Set(results.filter(({ result }) => result !== null).map(({ name }) => name));
  return [...new Set(results.map(({ name }) => name))].filter((name) => !giving.has(name));
}

function driverOf(examples: Example[], names: string[], rules: string, named?: string): FunctionDriver {
  const [first] = examples;
  const className = first && callsOf(first)?.[0];
  const isInPlace = changesInPlace(rules) && examples.every(({ answer }) => answer?.startsWith('[') ?? true);
  return {
    kind: 'function',
    functionName: named ?? className,
    site: {
      count: first?.values.length ?? 0,
      names: names.length > 0 ? names : undefined,
      result: examples.some(({ isPrefix }) => isPrefix) ? 'prefix' : isInPlace ? 'argument' : undefined,
      hasNodes: speaksOfNodes(rules),
      voidMethods: className ? voidMethodsIn(examples) : undefined,
    },
  };
}

function refuseUndriven(sheet: Sheet, readings: Reading[], rules: string): void {
  const refusal = (why: string) =>
    new UnavailableError(`${shownPath(sheet.path)} cannot be judged here. ${why}`);
  const hidden = hiddenPartOf(rules);
  if (hidden) throw refusal(hidden);
  const [first] = readings;
  if (first && !isRead(first) && !readings.some(isRead))
    throw refusal(`In its first example, ${first.fault}`);
}

async function namedSheet(path: string): Promise<Sheet> {
  const sheet = await readSheet(path);
  if (sheet.examples.length > 0) return sheet;
  throw new UsageError(
    `${shownPath(path)} has no examples. One is a line such as "Input: nums = [2,7], target = 9" and a line "Output: [0,1]".`,
  );
}

/** The problem that a source is a solution of. It has no tests if there are no examples, and none were added. */
export async function readLeetCodeProblem(source: string, options: ExampleOptions): Promise<Problem> {
  const beside = await sheetsOf(source);
  const named = options.examples === undefined ? undefined : await namedSheet(options.examples);
  // A bare list is judged by the rules of the statement beside the source.
  const statement =
    named && (rulesTextOf(named.prose).trim() !== '' || !beside.statement) ? named : beside.statement;
  const sheet = named ?? beside.list ?? statement;
  const stated = statement?.examples.filter(isRead) ?? [];
  const readings = sheet?.examples.map((reading) => completed(reading, stated)) ?? [];
  const rules = rulesTextOf(statement?.prose ?? '');
  if (sheet) refuseUndriven(statement ?? sheet, readings, rules);

  const problemOf = (examples: Example[]): Problem => {
    const [first] = examples;
    const names =
      [...examples, ...stated].find((it) => it.names.length === first?.values.length)?.names ?? [];
    const driver = driverOf(examples, names, rules, options.function);
    const comparison = comparisonOf(rules, [...examples, ...stated], driver.site?.voidMethods !== undefined);
    const newTest = {
      limits: {},
      task: { kind: 'function', judging: { kind: 'compare', comparison } },
    } as const;
    return withSavedTests({
      name: beside.name,
      title: beside.name,
      format: 'leetcode',
      folder: dirname(source),
      tests: readings.map((reading, at) => testOf(reading, at, names, newTest)),
      newTest,
      solution: { path: source },
      solutions: [],
      solutionBuild: { driver, dialects: [] },
      readFrom: [...new Set([statement?.path ?? [], sheet?.path ?? []].flat())],
      scoring: NO_SCORING,
    });
  };
  const problem = problemOf(readings.filter(isRead));
  return readings.length > 0 ? problem : problemOf(problem.tests.flatMap(savedExample));
}
