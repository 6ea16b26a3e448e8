import { realpathSync, rmSync } from 'node:fs';
import { createFile, replaceFile } from '../../files/atomic.ts';
import { excerptOf } from '../../files/excerpt.ts';
import { withFileFailure } from '../../files/failures.ts';
import { isFile } from '../../files/listing.ts';
import { isInside, shownPath } from '../../files/places.ts';
import { tidyPasted } from '../../formats/typed-text.ts';
import { inNamedForm } from '../../functions/calls.ts';
import { UsageError } from '../../model/errors.ts';
import type { Problem } from '../../model/problem.ts';
import { isInteractive } from '../../model/task.ts';
import type { Test, TestData } from '../../model/test.ts';
import type { TestListing } from '../../model/test-listing.ts';
import { valueNamesOf } from '../targets/leetcode.ts';
import { findTargetsOrKatas, onlyTarget } from '../targets/targets.ts';

// Shows, changes and deletes the tests that `judge run` would take for the same words.

export interface TestsRequest {
  /** `[PROBLEM] [SOLUTION]`, as on the command line. */
  targets: string[];
}

export interface TestRequest extends TestsRequest {
  name: string;
}

type OwnTest = Test & { input: string; answer: string | null };

async function problemOf(request: TestsRequest): Promise<Problem> {
  return onlyTarget(await findTargetsOrKatas(request)).problem;
}

/** A package is only read, apart from the tests that its user has added. */
function isOwn({ format, testFolders }: Problem, test: Test): test is OwnTest {
  const { input, answer, missing } = test;
  if (typeof input !== 'string' || (answer !== null && typeof answer !== 'string') || missing) return false;
  return format === 'loose' || format === 'workspace' || isInside(testFolders.inputs, input);
}

function excerptIfThere(data: TestData | null) {
  return data === null || (typeof data === 'string' && !isFile(data)) ? null : excerptOf(data);
}

/** A LeetCode test is shown as the site writes it, which is also how a copy of it is added. */
function inputOf(problem: Problem, { input }: Test) {
  const stored = excerptIfThere(input);
  if (problem.format !== 'leetcode' || !stored?.isWhole) return stored;
  return { ...stored, text: inNamedForm(stored.text, valueNamesOf(problem)) };
}

export async function listTests(request: TestsRequest): Promise<TestListing> {
  const problem = await problemOf(request);
  const { title, url = null, solution, newTest } = problem;
  const isSuite = newTest.task.kind === 'suite';
  return {
    title,
    url,
    solution: solution && shownPath(solution.path),
    limits: newTest.limits,
    isSuite,
    isInteractive: isInteractive(newTest),
    tests: (isSuite ? [] : problem.tests).map((test) => ({
      name: test.name,
      input: inputOf(problem, test),
      answer: excerptIfThere(test.answer),
      isEditable: isOwn(problem, test),
    })),
  };
}

async function ownTest(request: TestRequest): Promise<OwnTest> {
  const problem = await problemOf(request);
  const test = problem.tests.find(({ name }) => name === request.name);
  if (!test) throw new UsageError(`${problem.name} has no test "${request.name}".`);
  if (isOwn(problem, test)) return test;
  throw new UsageError(
    `${test.name} is not in files of your own, so it was left as it is. Add a copy, and change that.`,
  );
}

/** Replaces a test's input, its answer, or both. */
export async function editTest(request: TestRequest & { input?: string; answer?: string }): Promise<void> {
  const test = await ownTest(request);
  const replace = (path: string, text: string) => replaceFile(realpathSync(path), tidyPasted(text));
  if (request.input !== undefined) replace(test.input, request.input);
  if (request.answer === undefined) return;
  if (test.answer !== null) replace(test.answer, request.answer);
  else if (test.answerTarget) createFile(test.answerTarget, tidyPasted(request.answer));
  else throw new UsageError(`${test.name} has no place for an answer.`);
}

export async function deleteTest(request: TestRequest): Promise<void> {
  const { input, answer } = await ownTest(request);
  for (const path of answer === null ? [input] : [input, answer])
    withFileFailure('write', path, () => rmSync(path));
}
