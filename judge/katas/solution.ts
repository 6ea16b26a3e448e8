import { extname } from 'node:path';
import { isFile } from '../files/listing.ts';
import { shownPath, stemOf } from '../files/places.ts';
import { UsageError } from '../model/errors.ts';
import { familyOf } from './families.ts';
import { neighboursOf } from './imports.ts';
import { isNamedAsTests, isPreloaded, isUsualSolution, subjectOf } from './names.ts';
import { KataFile } from './sources.ts';

// What a kata's tests say of the solution that they were written for.

export interface Kata {
  solution: string;
  /** The solution's own path, where one file holds both. */
  tests: string;
  preloaded?: string;
}

export function open(path: string): KataFile | undefined {
  const family = familyOf(path);
  return family && isFile(path) ? new KataFile(path, family) : undefined;
}

/** The names that the tests take from a file without saying so. */
export function namesTaken(tests: KataFile, from: KataFile): string[] {
  const own = tests.definitions;
  return from.definitions.filter((name) => tests.mentions(name) && !own.includes(name));
}

/** A function of the solution's that the tests define again, if they use nothing else of it. */
function hiddenName(tests: KataFile, solution: KataFile): string | undefined {
  if (namesTaken(tests, solution).length > 0 || tests.imports.some(({ path }) => path === solution.path))
    return undefined;
  return solution.definitions.find((name) => tests.functions.includes(name));
}

/** The file that some tests were written for. Their imports tell best, then its name, and then what it defines. */
export function solutionFor(tests: KataFile): string | undefined {
  const isCandidate = (path: string) =>
    familyOf(path) === tests.family &&
    !isPreloaded(path) &&
    !(isNamedAsTests(path) && open(path)?.holdsTests);
  const isNamesake = (path: string) => subjectOf(path) === subjectOf(tests.path);
  const imported = tests.imports.flatMap(({ path }) => path ?? []).filter(isCandidate);
  const named = imported.find(isNamesake) ?? imported.find(isUsualSolution);
  if (named) return named;

  // A kata is often solved in both JavaScript and TypeScript, and only an import joins the two.
  const isOwnKind = (path: string) => extname(path).endsWith('ts') === extname(tests.path).endsWith('ts');
  const neighbours = isNamedAsTests(tests.path) ? neighboursOf(tests.path).filter(isOwnKind) : [];
  const isUsed = (path: string) =>
    isCandidate(path) && namesTaken(tests, new KataFile(path, tests.family)).length > 0;
  const isTested = (path: string) =>
    isCandidate(path) && !hiddenName(tests, new KataFile(path, tests.family));
  const namesake = neighbours.filter(isNamesake).find(isTested);
  if (imported.length > 0) {
    const isHelper = (path: string) => /^(utils?|helpers?|\w+_helper)$/i.test(stemOf(path));
    const chosen = namesake && isUsed(namesake) ? namesake : imported.find((path) => !isHelper(path));
    if (chosen) return chosen;
  }
  const usual = neighbours.filter((path) => isUsualSolution(path) && isTested(path));
  // A file of cases, such as Go's cases_test.go, also defines what the tests use.
  const sources = neighbours.filter((path) => !isNamedAsTests(path));
  const importsSolution = tests.imports.some(({ name }) => /(^|[./])solution\b/.test(name));
  const only = importsSolution && neighbours.length === 1 ? neighbours[0] : undefined;
  return namesake ?? [...usual, ...sources, ...neighbours].find(isUsed) ?? usual[0] ?? only;
}

/** Tests may import the solution that they were written for. The one that is judged must take its place. */
export function fileReplacedBy(kata: Kata): string | undefined {
  const [tests, solution] = [open(kata.tests), open(kata.solution)];
  if (!tests || !solution || kata.tests === kata.solution) return undefined;
  const hidden = hiddenName(tests, solution);
  if (hidden) {
    throw new UsageError(
      `${shownPath(tests.path)} defines ${hidden} itself, so it would not test that of ${shownPath(solution.path)}. Remove it there, or judge that file alone.`,
    );
  }
  const paired = solutionFor(tests);
  if (paired === undefined || paired === solution.path) return undefined;
  const theirs = new KataFile(paired, tests.family).definitions;
  const isImported = tests.imports.some(({ path }) => path === solution.path);
  const sharesNames = solution.definitions.some((name) => theirs.includes(name));
  const isHelper = isImported || (!sharesNames && namesTaken(tests, solution).length > 0);
  return isHelper ? undefined : paired;
}
