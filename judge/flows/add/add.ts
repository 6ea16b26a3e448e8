import { validate } from '../../engine/inputs.ts';
import { withSession } from '../../engine/session.ts';
import { isFolder, statOf } from '../../files/listing.ts';
import { currentFolder, fullPath, shownPath } from '../../files/places.ts';
import { homeOfEditorFile, isEditorFile } from '../../formats/editors/names.ts';
import { findSameTest, freeTestName, isTestNameFree, placeTest, saveTest } from '../../formats/save-test.ts';
import { completeExample, completeTest } from '../../functions/calls.ts';
import { Interrupted, JudgeError, UsageError } from '../../model/errors.ts';
import type { Listener, SessionEvent } from '../../model/events.ts';
import type { SavedTest } from '../../model/new-problem.ts';
import type { Problem } from '../../model/problem.ts';
import { isPlainName, slugOf } from '../../model/slug.ts';
import { isInteractive } from '../../model/task.ts';
import { problemToAddTo, valueNamesOf } from '../targets/leetcode.ts';
import { isSourceFile, problemToChange } from '../targets/own-problem.ts';
import { problemWord } from '../targets/problem-word.ts';
import { knownProblemNames, mayHaveExamples, namedTargets } from '../targets/targets.ts';
import { type PartSources, readParts } from './test-parts.ts';

export interface AddRequest extends PartSources {
  /** `[PROBLEM] [INPUT [ANSWER]]`, as on the command line. A source stands for its problem, and `-` for `stdin`. */
  targets: string[];
  name?: string;
}

async function readTargets({
  targets: words,
  input,
}: AddRequest): Promise<{ problem: Problem; files: string[] }> {
  const [first = '-'] = words;
  const path = fullPath(first);
  const isData =
    first === '-' || (statOf(path) !== undefined && !isFolder(path) && !(await isSourceFile(first)));
  const namesProblem = !isData || knownProblemNames().includes(first);
  const files = words.slice(namesProblem ? 1 : 0);
  if (files.length > 2) throw new UsageError('Usage: judge add [problem] [input] [answer]');
  // An editor's file says which source it is for. Its tests go to that one, if it lies here.
  const isStoredHere = isEditorFile(path) && homeOfEditorFile(path) === currentFolder();
  const named = namesProblem || isStoredHere ? [first] : [];
  const problem = await problemToChange(named);
  const isUnsettled = mayHaveExamples(problem) && !isEditorFile(path);
  return {
    problem: (isUnsettled && (await problemToAddTo(await namedTargets(named), input))) || problem,
    files,
  };
}

function checkName(problem: Problem, name: string): void {
  if (!isPlainName(name))
    throw new UsageError(`"${name}" cannot name a test's files.`, { kind: 'name-test', name: slugOf(name) });
  if (!isTestNameFree(problem, name)) {
    throw new UsageError(`There is a test "${name}" already, and it was left as it is.`, {
      kind: 'name-test',
      name: `${name}-2`,
    });
  }
}

/** The test is kept whatever the validator says: it may have been typed by hand. */
async function checkInput(
  problem: Problem,
  saved: SavedTest,
  signal: AbortSignal | undefined,
  emit: Listener<SessionEvent>,
) {
  const { validators = [] } = problem.newTest;
  if (validators.length === 0) return;
  try {
    const refusal = await withSession({ signal }, emit, (session) =>
      validate(session, validators, fullPath(saved.input)),
    );
    if (refusal) emit({ type: 'note', text: `The validator refuses ${saved.input}: ${refusal}` });
  } catch (error) {
    if (error instanceof Interrupted || !(error instanceof JudgeError)) throw error;
    emit({ type: 'note', text: `The input was not validated. ${error.message}` });
  }
}

function missingAnswerNote(problem: Problem, name: string): SessionEvent {
  const path = shownPath(placeTest(problem.testFolders, name).answer);
  // The source in a loose folder is the attempt that this test is meant to try.
  const trusted = problem.format === 'loose' ? undefined : problemWord(problem);
  return {
    type: 'note',
    text: 'It has no answer yet.',
    advice: { kind: 'write-answers', path, problem: trusted },
  };
}

async function addOne(problem: Problem, files: string[], request: AddRequest): Promise<SavedTest> {
  const { name: fileName = '', ...parts } = await readParts(files, request, !isInteractive(problem.newTest));
  const complete = (typed: typeof parts) =>
    problem.format === 'leetcode' ? completeExample(typed, valueNamesOf(problem)) : completeTest(typed);
  const { input, answer } = problem.newTest.task.kind === 'function' ? complete(parts) : parts;
  const same = request.name === undefined && findSameTest(problem, input, answer);
  if (same) return same;
  const keepsName = isPlainName(fileName) && isTestNameFree(problem, fileName);
  const name = request.name ?? (keepsName ? fileName : freeTestName(problem, 'test'));
  return saveTest(problem, name, input, answer);
}

async function addStored(
  problem: Problem,
  [path = '', other]: string[],
  request: AddRequest,
): Promise<SavedTest[]> {
  if ((other ?? request.input ?? request.answer) !== undefined)
    throw new UsageError(`${path} holds inputs and answers, so it takes no others beside it.`);
  return (await import('./import-stored.ts')).importStored(problem, fullPath(path), request.name);
}

/** Adds a test from files, a pipe or pasted text, or all that an editor's file holds: `judge add`. */
export async function addTests(request: AddRequest, emit: Listener<SessionEvent>): Promise<SavedTest[]> {
  const { problem, files } = await readTargets(request);
  if (request.name !== undefined) checkName(problem, request.name);
  const tests = isEditorFile(files[0] ?? '')
    ? await addStored(problem, files, request)
    : [await addOne(problem, files, request)];
  for (const saved of tests.filter(({ isNew }) => isNew)) {
    if (saved.answer === null && !isInteractive(problem.newTest))
      emit(missingAnswerNote(problem, saved.name));
    await checkInput(problem, saved, request.signal, emit);
  }
  return tests;
}
