import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { downloadedSlugs, findDownloaded } from '../archive/downloads.ts';
import { asJudgeError, fileFailure } from '../files/failures.ts';
import { isFile, isFolder, listFolder } from '../files/listing.ts';
import { currentFolder, foldersUpFrom, fullPath, isInside, shownPath, zippedPath } from '../files/places.ts';
import { type JudgeError, UsageError } from '../model/errors.ts';
import { nearestName } from '../model/names.ts';
import type { Problem } from '../model/problem.ts';
import { NO_SCORING } from '../model/scoring/scoring.ts';
import { hasEditorFiles, isEditorFile } from './editors/names.ts';
import { ContestFolder } from './loose/contest-folder.ts';
import { readLooseFolder } from './loose/read.ts';
import { packageFormatOf } from './packages.ts';
import { homeOf, isInputFile } from './pairing/answers.ts';
import { savedTestsFolder, withSavedTests } from './saved-tests.ts';
import { hasOwnSettings } from './unread-format.ts';
import { findWorkspace, readWorkspaceProblem, slugOfPath, workspaceSlugs } from './workspace/read.ts';

// From what the user typed to a problem.

const PACKAGE_DEPTH = 6;

const loadEditors = async () => (await import('./editors/editor-folder.ts')).EditorFolder;

/** The workspace problem or package that a path lies in. */
export async function problemAround(path: string): Promise<Problem | undefined> {
  if (isInside(savedTestsFolder(), path)) {
    throw new UsageError(`${shownPath(path)} needs its problem's rules.`, { kind: 'judge-saved-set' });
  }
  const folder = isFolder(path) ? path : dirname(path);
  const folders = foldersUpFrom(folder).slice(0, PACKAGE_DEPTH);
  for (const [at, above] of folders.entries()) {
    const format = packageFormatOf(above);
    if (format?.yieldsToOwnSettings && folders.slice(0, at + 1).some(hasOwnSettings)) continue;
    if (format) return withSavedTests(await format.read(above));
  }
  const root = findWorkspace(folder);
  const slug = root && slugOfPath(root, path);
  return root && slug ? readWorkspaceProblem(root, slug) : undefined;
}

function withTestsIn(problem: Problem | undefined, path: string): Problem | undefined {
  const tests =
    problem?.tests.filter(({ input }) => typeof input === 'string' && isInside(path, input)) ?? [];
  if (!problem || tests.length === 0) return undefined;
  if (tests.length === problem.tests.length) return problem;
  // Some of the tests can neither earn the problem's score nor solve it.
  return { ...problem, tests, allTests: problem.tests, scoring: NO_SCORING, archivePath: undefined };
}

/** A loose folder's problem.yaml may stand above the folder of its tests. */
function looseHomes(folder: string): string[] {
  const withSettings = foldersUpFrom(folder)
    .slice(1, 3)
    .filter((above) => isFile(join(above, 'problem.yaml')));
  return [...withSettings, folder];
}

/** Tests that lie loose in a problem's folders join its own, under its rules. */
function withStrayTests(owner: Problem, { tests }: Problem): Problem {
  const strays = tests.map((test) => ({ ...test, ...owner.newTest, name: `./${test.name}`, set: '.' }));
  return { ...owner, tests: [...owner.tests, ...strays] };
}

/** A test is judged by the rules of the problem that it belongs to, if it belongs to one. */
async function readInput(input: string): Promise<Problem> {
  const owner = await problemAround(input);
  const owned = withTestsIn(owner, input);
  if (owned) return owned;
  if (owner && owner.format !== 'workspace') {
    throw new UsageError(
      `${shownPath(input)} is not a test of ${owner.name}. Judge ${shownPath(owner.folder)}.`,
      { kind: 'choose-set' },
    );
  }
  for (const home of looseHomes(homeOf(input))) {
    const contest = await ContestFolder.open(home);
    const label = contest.isShared && !owner ? contest.labelOf(basename(input)) : undefined;
    const found = await (label ? contest.read(label) : readLooseFolder(home));
    const loose = withTestsIn(owner ? withStrayTests(owner, found) : found, input);
    if (loose) return { ...loose, name: basename(input) };
  }
  throw new UsageError(
    `${shownPath(input)} is not named as an input. Call it NAME.in, with NAME.out beside it.`,
  );
}

/** The problem in a folder. A loose one may have no tests. */
export async function readFolder(folder: string): Promise<Problem> {
  const owner = await problemAround(folder);
  if (owner?.folder === folder) return owner;
  const owned = withTestsIn(owner, folder);
  if (owned) return owned;
  for (const home of looseHomes(folder).slice(0, -1)) {
    const loose = owner ? undefined : withTestsIn(await readLooseFolder(home), folder);
    if (loose) return loose;
  }
  const loose = await readLooseFolder(folder);
  if (owner) return withStrayTests(owner, loose);
  // Like a package, a zip is only read.
  return zippedPath(folder) ? withSavedTests(loose) : loose;
}

export function knownProblemNames(): string[] {
  const root = findWorkspace(currentFolder());
  return [...(root ? workspaceSlugs(root) : []), ...downloadedSlugs()];
}

async function notFound(name: string): Promise<Error> {
  try {
    statSync(fullPath(name));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') return fileFailure('read', name, error);
  }
  const { savedCatalogue } = await import('../archive/catalogue.ts');
  if (savedCatalogue()?.entries.some(({ slug }) => slug === name)) {
    return new UsageError(`${name} is not downloaded yet: judge get ${name}`);
  }
  const { files, folders } = listFolder(fullPath(dirname(name)));
  const beside = [...folders, ...files].map((entry) => join(dirname(name), entry));
  const nearest = nearestName(name, knownProblemNames()) ?? nearestName(name, beside);
  const wayOut = nearest
    ? `Did you mean ${nearest}?`
    : "judge list shows this workspace's problems, and judge get finds one in Google's archive.";
  return new UsageError(`There is no problem, folder or file "${name}". ${wayOut}`);
}

/** Undefined if `name` is a file other than an input, and so presumably a solution. */
export async function locateProblem(name: string): Promise<Problem | undefined> {
  const root = findWorkspace(currentFolder());
  if (root && workspaceSlugs(root).includes(name)) return readFolder(join(root, 'problems', name));
  const given = name && fullPath(name);
  const mayBeZipped = /\.(zip|kpp)([/\\]|$)/i.test(name);
  const path = (mayBeZipped && (await (await import('./zipped.ts')).pathInZip(given))) || given;
  // Only the native call spells a name as it is on a disk that ignores letter case.
  if (isFolder(path)) return readFolder(zippedPath(path) ? path : realpathSync.native(path));
  if (isFile(path) && /\.(tgz|tar(\.\w+)?|7z|rar)$/i.test(name)) {
    throw new UsageError(`${name} is an archive, and no zip. Unpack it and name the folder.`);
  }
  if (isFile(path) && isEditorFile(path)) return (await loadEditors()).readFile(path);
  if (isFile(path)) return isInputFile(path) ? readInput(path) : undefined;
  const editors = hasEditorFiles(currentFolder())
    ? await (await loadEditors()).open(currentFolder())
    : undefined;
  const source = editors?.sourceCalled(name);
  if (editors && source) return editors.read(source);
  const contest = await ContestFolder.open(currentFolder());
  if (contest.labels.includes(name.toLowerCase())) return contest.read(name.toLowerCase());
  const downloaded = findDownloaded(name);
  if (downloaded) return readFolder(downloaded);
  throw await notFound(name);
}

export interface UnreadableProblem {
  name: string;
  folder: string;
  fault: JudgeError;
}

export interface FoundProblems {
  problems: Problem[];
  unreadable: UnreadableProblem[];
}

/** One problem that cannot be read does not hide the others. With no others, its fault is thrown. */
export async function readWorkspace(root: string): Promise<FoundProblems> {
  const found: FoundProblems = { problems: [], unreadable: [] };
  for (const name of workspaceSlugs(root)) {
    const folder = join(root, 'problems', name);
    try {
      found.problems.push(await readFolder(folder));
    } catch (error) {
      const fault = asJudgeError(error);
      if (!fault) throw error;
      found.unreadable.push({ name, folder, fault });
    }
  }
  if (found.problems.length === 0 && found.unreadable[0]) throw found.unreadable[0].fault;
  return found;
}

/** With nothing named: the problem in this folder, or every problem of the workspace. */
export async function problemsHere(): Promise<FoundProblems> {
  const here = currentFolder();
  const root = findWorkspace(here);
  const problem = here === root ? undefined : await readFolder(here);
  if (problem && (problem.tests.length > 0 || problem.format !== 'loose' || !root))
    return { problems: [problem], unreadable: [] };
  return readWorkspace(root ?? here);
}
