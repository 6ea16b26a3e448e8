import { realpathSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import { isFile } from '../../files/listing.ts';
import type { Judging } from '../../model/judging.ts';
import type { Contestant } from '../contestant.ts';
import type { Entry } from '../run.ts';
import type { Interest } from './saves.ts';

// Which files a run depends on.

const TEST_NAMES = /\.(in|ans|out)(\.txt)?$|(in|out)put.*\.txt$|^problem\.ya?ml$/i;
const HEADER_ENDINGS = ['h', 'hh', 'hpp', 'inc'];

/** A save through a link changes the folder that the link points into. */
export function withTargets(paths: string[]): string[] {
  return paths.flatMap((path) => (isFile(path) ? [resolve(path), realpathSync(path)] : resolve(path)));
}

function helperFiles(judging: Judging): string[] {
  if (judging.kind === 'compare') return [];
  const helpers =
    judging.kind === 'check' ? judging.checkers : [judging.interactor, judging.checker ?? []].flat();
  return helpers.map(({ source }) => source.path);
}

function solutionFiles(contestant: Contestant): string[] {
  if ('source' in contestant) return [contestant.source.path];
  return contestant.command.split(/[\s'"|;&<>]+/).filter((word) => word !== '' && isFile(word));
}

export function watchedBy({ problem, contestants }: Entry): { files: string[]; interests: Interest[] } {
  const data = problem.tests.flatMap(({ input, answer, answerTarget }) =>
    [input, answer ?? answerTarget].filter((file) => typeof file === 'string'),
  );
  const programs = [...contestants.flatMap(solutionFiles), ...helperFiles(problem.newTest.judging)];
  const folders = new Set([problem.folder, ...data.map((file) => dirname(file))]);
  return {
    files: [...data, ...withTargets(programs)],
    interests: [...folders].map((folder) => ({ folder, names: TEST_NAMES })),
  };
}

/** For a source whose imports are not known: one that is interpreted, or that did not compile. */
export function neighboursOf(source: string): Interest {
  const endings = [extname(source).slice(1).replace(/\W/g, '\\$&'), ...HEADER_ENDINGS];
  return { folder: dirname(resolve(source)), names: new RegExp(`\\.(${endings.join('|')})$`) };
}
