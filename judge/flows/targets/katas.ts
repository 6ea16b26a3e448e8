import { join } from 'node:path';
import { isFile, isFolder } from '../../files/listing.ts';
import { currentFolder, fullPath } from '../../files/places.ts';
import { newSeed, readCommandKata, readKata } from '../../formats/kata.ts';
import { katasAround, katasBelow, katasIn, mayStandIn, pairWith } from '../../formats/pairing/katas.ts';
import { isExercise } from '../../katas/exercism.ts';
import { UsageError } from '../../model/errors.ts';
import type { Problem } from '../../model/problem.ts';
import { readableFile } from './named-files.ts';
import type { TargetRequest, Targets } from './request.ts';

// From what the user typed to katas.

/** The kata whose test file is named. With no solution named, it is the one that the tests were written for. */
export function namedKata(request: TargetRequest, testFile: string): Targets {
  const { targets, command, seed = newSeed() } = request;
  const tests = readableFile(testFile);
  if (command !== undefined) return { problems: [readCommandKata(currentFolder(), seed)], solutions: [] };
  const folder = targets.find((path) => isFolder(fullPath(path)));
  if (folder) throw new UsageError(`${folder} is a folder. With a test file, name the solution's own file.`);
  const kata = pairWith(tests, targets[0] && readableFile(targets[0]));
  const preloaded = request.preloaded === undefined ? kata.preloaded : readableFile(request.preloaded);
  return { problems: [readKata({ ...kata, preloaded }, seed)], solutions: targets };
}

/** Its tests may lie in a folder of their own. */
function isOneProject(folder: string): boolean {
  return isExercise(folder) || isFile(join(folder, 'Cargo.toml'));
}

/** The katas of a problem that has no inputs: all below a folder that is named, or that of a file. */
export function katasInstead(request: TargetRequest, problem: Problem, found: Targets): Targets | undefined {
  const { command, seed = newSeed() } = request;
  if (command !== undefined) return { problems: [readCommandKata(currentFolder(), seed)], solutions: [] };
  const [first] = found.solutions;
  const named = first === undefined ? undefined : fullPath(first);
  const own = named !== undefined && found.typed === undefined ? katasAround(named) : [];
  const inFolder = () =>
    (found.typed === undefined && !isOneProject(problem.folder) ? katasIn : katasBelow)(
      problem.folder,
    ).filter((kata) => named === undefined || named === kata.solution || mayStandIn(named, kata));
  const katas = own.length > 0 ? own : inFolder();
  const solved = new Set(katas.map(({ solution }) => solution));
  if (katas.length === 0 || (named !== undefined && solved.size > 1)) return undefined;
  const preloaded = request.preloaded === undefined ? undefined : readableFile(request.preloaded);
  return {
    problems: katas.map((kata) => readKata({ ...kata, preloaded: preloaded ?? kata.preloaded }, seed)),
    listOf: katas.length > 1 ? 'kata' : undefined,
    // A test file stands for its solution.
    solutions: found.solutions.filter((path) => own.every(({ tests }) => fullPath(path) !== tests)),
  };
}
