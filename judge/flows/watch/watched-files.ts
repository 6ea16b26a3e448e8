import { realpathSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { isFile } from '../../files/listing.ts';
import { fullPath } from '../../files/places.ts';
import type { Interest } from '../../files/saves.ts';
import { checkersOf, type Judging } from '../../model/judging.ts';
import type { Solution } from '../../model/solution.ts';
import type { Plan } from '../run/plan.ts';

// Which files a run depends on.

const SETTINGS = /(^|\.)problem\.ya?ml$/i;
const HEADER_EXTENSIONS = ['h', 'hh', 'hpp', 'inc'];

/** A save through a link changes the folder that the link points into. */
export function withTargets(paths: string[]): string[] {
  return paths
    .map((path) => fullPath(path))
    .flatMap((path) => (isFile(path) ? [path, realpathSync(path)] : path));
}

function judgeFiles(judging: Judging): string[] {
  const interactor = judging.kind === 'interact' ? [judging.interactor] : [];
  return [...interactor, ...checkersOf(judging)].map(({ source }) => source.path);
}

function solutionFiles({ source }: Solution): string[] {
  const { driver } = source;
  if (driver?.kind === 'suite') return [source.path, driver.tests, driver.preloaded ?? []].flat();
  if (source.command === undefined) return [source.path];
  return source.command.split(/[\s'"|;&<>]+/).filter((word) => word !== '' && isFile(fullPath(word)));
}

/** What a plan reads, and the folders in which a new file may add to that. */
export function watchedBy({ entries, unreadable }: Plan): {
  files: string[];
  interests: Interest[];
  folders: string[];
} {
  const data = entries
    .flatMap(({ problem }) => problem.tests)
    .flatMap(({ input, answer, answerTarget }) =>
      [input, answer ?? answerTarget].filter((file) => typeof file === 'string'),
    );
  const programs = entries.flatMap(({ problem, solutions }) => [
    ...solutions.flatMap(solutionFiles),
    ...judgeFiles(problem.newTest.task.judging),
  ]);
  const homes = [...entries.map(({ problem }) => problem), ...unreadable].map(({ folder }) => folder);
  return {
    files: [...data, ...withTargets(programs)],
    interests: homes.map((folder) => ({ folder, names: SETTINGS })),
    folders: [...new Set([...homes, ...data.map((file) => dirname(file))])],
  };
}

/** For a source whose imports are not known: one that is interpreted, or that did not compile. */
export function neighboursOf(source: string): Interest {
  const extensions = [extname(source).slice(1).replace(/\W/g, '\\$&'), ...HEADER_EXTENSIONS];
  return { folder: dirname(fullPath(source)), names: new RegExp(`\\.(${extensions.join('|')})$`) };
}
