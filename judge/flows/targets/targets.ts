import { basename, join, parse } from 'node:path';
import { findDownloaded } from '../../archive/downloads.ts';
import { isFile, listFolder, realPathOf, statOf } from '../../files/listing.ts';
import { currentFolder, fullPath, shownPath, zippedPath } from '../../files/places.ts';
import { hasEditorFiles } from '../../formats/editors/names.ts';
import type { ExampleOptions } from '../../formats/leetcode/read.ts';
import { locateProblem, problemAround, problemsHere, readFolder } from '../../formats/locate.ts';
import { findWorkspace } from '../../formats/workspace/read.ts';
import { ignoring, UsageError } from '../../model/errors.ts';
import type { Problem } from '../../model/problem.ts';
import { ROUND_MARKER } from '../../model/round/round.ts';
import { clip, shellLine } from '../../model/wording.ts';
import { pairedByName } from './contest.ts';
import { problemWord } from './problem-word.ts';
import type { TargetRequest, Targets } from './request.ts';

export { knownProblemNames, locateProblem } from '../../formats/locate.ts';

export const EMPTY_WORKSPACE = 'This workspace has no problems yet. Make one with judge new SLUG.';

/** Cheap, since every run asks. */
export function isNearRound(word = '.'): boolean {
  return [fullPath(word), fullPath(word, '..')].some((folder) => isFile(join(folder, ROUND_MARKER)));
}

/** A solution that is named alone is for the tests here, the problem that it lies in, or the download that it is named after. */
async function problemForSolution(solution: string): Promise<Problem> {
  const here = await readFolder(currentFolder());
  const isAtRoot = findWorkspace(currentFolder()) === currentFolder();
  if (here.tests.length > 0 && !isAtRoot) return here;
  const beside = (await problemAround(fullPath(solution))) ?? (await readFolder(fullPath(solution, '..')));
  if (beside.tests.length > 0) return beside;
  const downloaded = findDownloaded(parse(solution).name);
  return downloaded ? readFolder(downloaded) : here;
}

/** People also put the problem last. A folder inside a problem is a solution of several files, though. */
async function problemAtEnd(words: string[]): Promise<Targets | undefined> {
  const typed = words.at(-1);
  if (typed === undefined || words.length < 2) return undefined;
  const problem = await locateProblem(typed).catch(ignoring(UsageError));
  const isExample = problem?.solutions.some(({ source }) => source.path === fullPath(typed));
  return problem?.tests.length && !isExample
    ? { problems: [problem], typed, solutions: words.slice(0, -1) }
    : undefined;
}

/** A problem's own solutions may be named without their folder. */
function withOwnSolutionPaths(problem: Problem, solutions: string[]): string[] {
  return solutions.map((word) => {
    const own = statOf(fullPath(word))
      ? undefined
      : problem.solutions.find(({ source }) => basename(source.path) === word);
    return own ? shownPath(own.source.path) : word;
  });
}

export async function namedTargets(words: string[]): Promise<Targets> {
  const [first, ...rest] = words;
  if (first === undefined) return { ...(await problemsHere()), solutions: [] };
  const problem = await locateProblem(first);
  if (problem) return { problems: [problem], typed: first, solutions: withOwnSolutionPaths(problem, rest) };
  return (await problemAtEnd(words)) ?? { problems: [await problemForSolution(first)], solutions: words };
}

/** What cph or CompetiTest has stored is for its source, unless the user has named other tests. */
export async function withStoredTests(found: Targets): Promise<Targets | undefined> {
  const { problems, typed, solutions } = found;
  const [whole, other] = problems;
  if (whole?.format !== 'loose' || other) return undefined;
  const homes =
    solutions.length > 0 ? solutions.map((word) => fullPath(word, '..')) : [fullPath(typed ?? '.')];
  const isNamed = (home: string) => typed === undefined || realPathOf(home) === realPathOf(fullPath(typed));
  if (!homes.every(isNamed) || !homes.some(hasEditorFiles)) return undefined;
  const { allStoredIn, storedFor } = await import('./editors.ts');
  return solutions.length > 0 ? storedFor(found) : allStoredIn(fullPath(typed ?? '.'));
}

/** Reads `[PROBLEM] [SOLUTION...]`. A problem that is found may still have no tests. */
export async function findTargets(words: string[]): Promise<Targets> {
  const round = isNearRound(words[0]) && (await (await import('../practice/here.ts')).samplesTarget(words));
  if (round) return round;
  const found = await namedTargets(words);
  return (await withStoredTests(found)) ?? pairedByName(found);
}

const loadLeetCode = () => import('./leetcode.ts');

/** A folder without tests may hold a LeetCode solution, which has its examples in it or beside it. */
export function mayHaveExamples(problem: Problem | undefined): boolean {
  return problem?.format === 'loose' && problem.tests.length === 0;
}

async function orExamples(found: Targets, options: ExampleOptions): Promise<Targets> {
  const [only, other] = found.problems;
  const examples =
    !other && mayHaveExamples(only) && (await (await loadLeetCode()).examplesInstead(found, options));
  if (!examples && options.function !== undefined)
    throw new UsageError('Only a solution with LeetCode examples has a function to choose.');
  return examples || found;
}

/** The same for a command that also takes katas. They are looked for only where there are no inputs. */
export async function findTargetsOrKatas(request: TargetRequest): Promise<Targets> {
  const loadKatas = () => import('./katas.ts');
  if (request.tests !== undefined) return (await loadKatas()).namedKata(request, request.tests);
  if (request.examples !== undefined) return (await loadLeetCode()).namedExamples(request.targets, request);
  const found = await findTargets(request.targets);
  const [only, other] = found.problems;
  const mayHoldKatas = !other && only?.tests.length === 0 && ['loose', 'workspace'].includes(only.format);
  const katas = mayHoldKatas && (await loadKatas()).katasInstead(request, only, found);
  if (!katas && (request.preloaded ?? request.seed) !== undefined)
    throw new UsageError('Only a kata with a test file has preloaded code and a seed.');
  return katas || orExamples(found, request);
}

/** Reads `[PROBLEM] [SOLUTION...]` for a command that works on one problem. */
export async function findTarget(
  words: string[],
  options: ExampleOptions = {},
): Promise<{ problem: Problem; solutions: string[] }> {
  if (options.examples !== undefined)
    return onlyTarget(await (await loadLeetCode()).namedExamples(words, options));
  return onlyTarget(await orExamples(await findTargets(words), options));
}

export function onlyTarget({ problems, unreadable = [], solutions }: Targets) {
  const [problem] = problems;
  const names = [...problems, ...unreadable].map(({ name }) => name);
  if (problem && names.length === 1) return { problem, solutions };
  if (!problem) throw new UsageError(EMPTY_WORKSPACE);
  throw new UsageError(`Name one problem: ${clip(names.join(', '), 1000)}.`);
}

function howToAddTests({ format, name, folder }: Problem): string {
  const [task] = zippedPath(folder) ? listFolder(folder).folders.filter((inner) => inner !== '__MACOSX') : [];
  if (format === 'loose' && task) return `Name a folder in it, such as ${shownPath(join(folder, task))}.`;
  if (format === 'workspace') return `Add one with ${shellLine(['judge', 'add', name])}`;
  if (format !== 'loose') return 'The package is incomplete: get a copy that has its tests.';
  return (
    'A test is NAME.in with NAME.out beside it; judge add makes one. Or name a problem: judge run PROBLEM SOLUTION\n' +
    'judge new SLUG starts a problem.'
  );
}

export function demandTests(problem: Problem): void {
  if (problem.tests.length > 0) return;
  const { label } = problem.testFolders;
  if (label) {
    const command = shellLine(['judge', 'add', label]);
    throw new UsageError(`No test here is named after ${label}.\nAdd one with ${command}`);
  }
  const place = problemWord(problem);
  throw new UsageError(
    `There are no tests in ${place === '.' ? 'this folder' : place}.\n${howToAddTests(problem)}`,
    problem.format === 'loose' ? { kind: 'get-catalogue' } : undefined,
  );
}
