import { dirname, extname, join, relative, resolve } from 'node:path';
import { faultOf } from '../files/failures.ts';
import { filesIn, foldersToEnter, isFile, listFolder, realPathOf, sizeOf } from '../files/listing.ts';
import { isInside, withSlashes } from '../files/places.ts';
import { readText } from '../files/text.ts';
import type { Checker, Judging } from '../model/judging.ts';
import { MB } from '../model/limits.ts';
import { getOrCreate } from '../model/maps.ts';
import type { Problem } from '../model/problem.ts';
import { type Task, withJudging } from '../model/task.ts';
import { isExecutable } from '../process/tools.ts';
import type { Session } from './session.ts';

// Finds the files that a checker or an interactor may read, for the sandbox, a worker and a stored result's key.
// All that could be its data is taken, but a checker that is not trusted cannot name its way to the user's files.

/** Statements, settings and reports, which count only if the checker names them. */
const DOCUMENT = /\.(md|tex|pdf|html?|png|jpe?g|svg|ya?ml|xml|json|csv|zip|log)$/i;
const PATH = /[\p{L}\d_./+-]+/gu;
/** A name that stands in quotes or in a path, and so is no keyword. */
const FOLDER_NAME = /(?<=["'`/])[\p{L}\d_.+-]+(?=["'`/])|(?<![\p{L}\d_.+-])[\p{L}\d_.+-]+(?=\/)/gu;
const MOST_TEXT_BYTES = 4 * MB;

/** On a disk that Windows formatted every file is executable, so the name counts too. */
const isProgram = (path: string) => extname(path) === '' && isExecutable(path);

const stemOf = (path: string) => path.replace(/\.[^/\\]*$/, '');

/** Follows links, and leaves out hidden files and folders, such as `.ssh` and `.git`. */
function liesOpenlyIn(folder: string, path: string): boolean {
  const [root, real] = [realPathOf(folder), realPathOf(path)];
  if (!root || !real || !isInside(root, real)) return false;
  return !/(^|\/)\./.test(withSlashes(relative(root, real)));
}

/** What may be the data of a program of the jury's. `tests` are the inputs and answers, which are not. */
export async function dataOf(
  session: Session,
  problem: Problem,
  checker: Pick<Checker, 'source' | 'args'>,
  tests: Set<unknown>,
  isTrusted: boolean,
) {
  const { main, files } = await session.builds.resolve(checker.source);
  const sources = files.map(({ path }) => path);
  const texts = sources.filter((path) => sizeOf(path) <= MOST_TEXT_BYTES).map((path) => readText(path));
  const text = [...texts, ...(checker.args ?? [])].join('\n');
  const [paths, folderNames] = [[...new Set(text.match(PATH))], new Set(text.match(FOLDER_NAME))];
  const names = new Set(paths.flatMap((path) => path.split('/')));
  const extensions = new Set(session.languages.flatMap((language) => language.extensions));
  const isSource = (path: string) => extensions.has(extname(path)) || isProgram(path);

  function below(folder: string, isNamed = false): string[] {
    const listing = listFolder(folder);
    const takesAny = isNamed || isInside(problem.folder, folder);
    const isData = (name: string) =>
      names.has(name) || (takesAny && (isNamed || !DOCUMENT.test(name)) && !isSource(join(folder, name)));
    const entered = foldersToEnter(folder, listing.folders).filter(
      (name) => isNamed || folderNames.has(name),
    );
    return [
      ...listing.files.filter(isData).map((name) => join(folder, name)),
      ...entered.flatMap((name) => below(join(folder, name), true)),
    ];
  }

  const folders = [...new Set(sources.map((path) => dirname(path)))];
  // In `folder + "/../words.txt"`, a path that looks absolute is not.
  const spelled = paths
    .filter((path) => path.includes('/'))
    .flatMap((path) => folders.flatMap((folder) => [resolve(folder, path), join(folder, path)]))
    .filter((path) => !isProgram(path) && !/^\/(dev|proc|sys)\//.test(path));
  // As in `input.replace(".in", ".hint")`.
  const testPaths = [...tests].filter((path) => typeof path === 'string');
  const testFolders = new Set(testPaths.map((path) => dirname(path)));
  const besideTests = [...testFolders].flatMap((folder) =>
    filesIn(folder, (name) => name.includes('.') && names.has(extname(name))),
  );
  const found = [
    ...besideTests.filter((path) => !isSource(path)),
    ...[...new Set([...folders, problem.folder])].flatMap((folder) => below(folder)),
    ...spelled,
  ];
  const homes = [problem.folder, isFile(main) ? dirname(main) : main, ...testFolders];
  const data = found
    .filter((path) => !tests.has(path) && !sources.includes(path) && isFile(path))
    .filter((path) => isTrusted || homes.some((home) => liesOpenlyIn(home, path)));
  // A worker must have the test beside such a file, so the test is laid out with the checker's data.
  const stems = new Set(besideTests.filter((path) => data.includes(path)).map(stemOf));
  return [...data, ...testPaths.filter((path) => stems.has(stemOf(path)))];
}

export function testDataOf({ tests, allTests = tests }: Problem): Set<unknown> {
  return new Set(
    allTests
      .flatMap(({ input, answer }) => [input, answer])
      .flatMap((data) => (typeof data === 'object' && data && 'parts' in data ? data.parts : [data])),
  );
}

/** The problem with the data files of its checkers and interactors among their `reads`. */
export async function withCheckerData(
  session: Session,
  problem: Problem,
  isTrusted: boolean,
): Promise<Problem> {
  const tests = testDataOf(problem);
  const found = new Map<string, Promise<string[]>>();
  const withData = async (checker: Checker): Promise<Checker> => {
    const data = await getOrCreate(found, JSON.stringify([checker.source, checker.args]), () =>
      // A checker that cannot be read is reported when it is built.
      dataOf(session, problem, checker, tests, isTrusted).catch((error) => faultOf(error) && []),
    );
    return { ...checker, reads: [...new Set([...(checker.reads ?? []), ...data])] };
  };
  const settled = async (judging: Judging): Promise<Judging> => {
    if (judging.kind === 'check')
      return { ...judging, checkers: await Promise.all(judging.checkers.map(withData)) };
    if (judging.kind !== 'interact') return judging;
    const { interactor, checker } = judging;
    return {
      ...judging,
      interactor: await withData(interactor),
      checker: checker && (await withData(checker)),
    };
  };
  const tasks = new Map<Task, Promise<Task>>();
  const settle = async <Rules extends { task: Task }>(rules: Rules): Promise<Rules> => ({
    ...rules,
    task: await getOrCreate(tasks, rules.task, async () =>
      withJudging(rules.task, await settled(rules.task.judging)),
    ),
  });
  return {
    ...problem,
    tests: await Promise.all(problem.tests.map(settle)),
    newTest: await settle(problem.newTest),
  };
}
