import { join } from 'node:path';
import { filesIn, foldersToEnter, listFolder } from '../../files/listing.ts';
import { familyOf } from '../../katas/families.ts';
import { neighboursOf, testPlacesOf } from '../../katas/imports.ts';
import { isNamedAsTests, isPreloaded } from '../../katas/names.ts';
import { type Kata, namesTaken, open, solutionFor } from '../../katas/solution.ts';

// Which files of a folder make a kata.

const NOT_THE_USERS = /^(node_modules|__pycache__|site-packages|venv|vendor|build|dist|target|coverage)$/;

function sourcesBelow(folder: string): string[] {
  const { files, folders } = listFolder(folder);
  const entered = foldersToEnter(folder, folders).filter((name) => !NOT_THE_USERS.test(name));
  return [
    ...files.filter(familyOf).map((name) => join(folder, name)),
    ...entered.flatMap((name) => sourcesBelow(join(folder, name))),
  ];
}

export function pairWith(tests: string, named?: string): Kata {
  const file = named ? undefined : open(tests);
  const solution = named ?? (file && solutionFor(file)) ?? tests;
  return { solution, tests, preloaded: [tests, solution].flatMap(neighboursOf).find(isPreloaded) };
}

/** The katas whose tests are among these files. */
function pairFiles(paths: string[]): Kata[] {
  const katas = paths.flatMap((path) => {
    const tests = isPreloaded(path) ? undefined : open(path);
    return tests?.holdsTests ? pairWith(path, solutionFor(tests) ?? path) : [];
  });
  // A solution with a test file is one kata, even if it has a few checks of its own.
  const tested = new Set(katas.flatMap(({ solution, tests }) => (solution === tests ? [] : solution)));
  // Rust's unit tests, though, are compiled only when they are asked for.
  return katas.filter(({ tests }) => !tested.has(tests) || familyOf(tests) === 'rust');
}

export function katasBelow(folder: string): Kata[] {
  return pairFiles(sourcesBelow(folder));
}

export function katasIn(folder: string): Kata[] {
  return pairFiles(filesIn(folder));
}

/** Whether a file may be judged in the place of a kata's solution. Tests that hold their own take no other. */
export function mayStandIn(file: string, { solution, tests }: Kata): boolean {
  if (familyOf(file) !== familyOf(tests)) return false;
  const [own, other] = [open(tests), open(file)];
  return solution !== tests || Boolean(own && other && namesTaken(own, other).length > 0);
}

/** The katas of which a file is the tests or the solution, or else the only one beside it that it may solve. */
export function katasAround(file: string): Kata[] {
  if (isNamedAsTests(file) && open(file)?.holdsTests) return [pairWith(file)];
  const katas = familyOf(file)
    ? pairFiles([...new Set([file, ...neighboursOf(file), ...testPlacesOf(file)])])
    : [];
  const own = katas.filter(({ solution, tests }) => tests === file || solution === file);
  if (own.length > 0) return own;
  return katas.length === 1 ? katas.filter((kata) => mayStandIn(file, kata)) : [];
}
