import { isFile, isFolder } from '../../files/listing.ts';
import { fullPath } from '../../files/places.ts';
import { readText } from '../../files/text.ts';
import { mayBeCalled } from '../../formats/leetcode/find.ts';
import { type ExampleOptions, readLeetCodeProblem } from '../../formats/leetcode/read.ts';
import { readArguments } from '../../functions/literals.ts';
import { regionOf } from '../../functions/region.ts';
import { UsageError } from '../../model/errors.ts';
import type { Problem } from '../../model/problem.ts';
import { readableFile } from './named-files.ts';
import type { Targets } from './request.ts';

// From what the user typed to a LeetCode problem, which is found from its solution.

const isCandidate = (source: string) => mayBeCalled(source) && isFile(fullPath(source));

function problemOfSource(source: string, options: ExampleOptions = {}): Promise<Problem> {
  if (options.function !== undefined && !/^[A-Za-z_$][\w$]*$/.test(options.function))
    throw new UsageError(`"${options.function}" is not the name of a function.`);
  const examples = options.examples === undefined ? undefined : readableFile(options.examples);
  return readLeetCodeProblem(readableFile(source), { examples, function: options.function });
}

export async function namedExamples(words: string[], options: ExampleOptions): Promise<Targets> {
  // A command that repeats a run names the problem's folder first.
  const solutions = words.slice(isFolder(fullPath(words[0] ?? '')) ? 1 : 0);
  const [first] = solutions;
  if (first === undefined) throw new UsageError('Name the solution that is to run on these examples.');
  return { problems: [await problemOfSource(first, options)], solutions };
}

/** For a folder without tests: the examples of the solution that was named, or of its only one. */
export async function examplesInstead(found: Targets, options: ExampleOptions): Promise<Targets | undefined> {
  const source = found.solutions[0] ?? found.problems[0]?.solution?.path;
  if (source === undefined || !isCandidate(source)) return undefined;
  const problem = await problemOfSource(source, options);
  if (problem.tests.length === 0) return undefined;
  for (const other of found.solutions.slice(1).filter(isCandidate)) {
    const { tests } = await problemOfSource(other);
    if (tests.length > 0 && JSON.stringify(tests[0]?.input) !== JSON.stringify(problem.tests[0]?.input))
      throw new UsageError(`${source} and ${other} have different examples. Judge one at a time.`);
  }
  return { problems: [problem], solutions: found.solutions };
}

/** What the examples call their values, if they name them. */
export function valueNamesOf({ solutionBuild }: Problem): string[] | undefined {
  return solutionBuild?.driver?.kind === 'function' ? solutionBuild.driver.site?.names : undefined;
}

const SITE_CLASS = /\b(class|impl) Solution\b/;
const IS_WHOLE_PROGRAM = /\bmain\b|std_?in|\b(input|readline|open|readFileSync)\s*\(|\bgets\b/i;

/**
 * The LeetCode problem that a new test is for, if it is one. With no examples yet, that takes a marked region, or a
 * source that reads no input and either the site's class or its way of writing an input.
 */
export async function problemToAddTo(found: Targets, input = ''): Promise<Problem | undefined> {
  const [source] = found.solutions;
  const known = (await examplesInstead(found, {}))?.problems[0];
  if (known || source === undefined || !isCandidate(source)) return known;
  const code = readText(fullPath(source));
  const isFunction = SITE_CLASS.test(code) || Boolean(readArguments(input)?.names.length);
  return regionOf(code) || (isFunction && !IS_WHOLE_PROGRAM.test(code)) ? problemOfSource(source) : undefined;
}
