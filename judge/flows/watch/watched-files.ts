import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { isFile, isFolder } from '../../files/listing.ts';
import { fullPath } from '../../files/places.ts';
import type { Interest } from '../../files/saves.ts';
import { checkersOf, type Judging } from '../../model/judging.ts';
import type { ProgramSource } from '../../model/program.ts';
import type { Source } from '../../model/source.ts';
import type { Plan } from '../run/plan.ts';

// Which files a run depends on.

const SETTINGS = /(^|\.)problem\.ya?ml$/i;

/** A save through a link changes the folder that the link points into. */
export function withTargets(paths: string[]): string[] {
  return paths
    .map((path) => fullPath(path))
    .flatMap((path) => (isFile(path) ? [path, realpathSync(path)] : path));
}

function programsOf({ entries }: Plan): ProgramSource[] {
  const judgesOf = (judging: Judging) => [
    ...(judging.kind === 'interact' ? [judging.interactor] : []),
    ...checkersOf(judging),
  ];
  const makers = entries
    .flatMap(({ problem }) => problem.tests)
    .flatMap(({ toMake, recipe }) =>
      toMake ? [recipe?.generator?.source ?? [], recipe?.solution ?? []].flat() : [],
    );
  const programs = entries
    .flatMap(({ problem, solutions }) => [...solutions, ...judgesOf(problem.newTest.task.judging)])
    .map(({ source }) => source);
  return [...programs, ...new Map(makers.map((source) => [source.path, source])).values()];
}

function namedFiles(source: ProgramSource): string[] {
  const { driver } = source;
  if (driver?.kind === 'suite') return [source.path, driver.tests, driver.preloaded ?? []].flat();
  if (source.command === undefined) return [source.path];
  return source.command.split(/[\s'"|;&<>]+/).filter((word) => word !== '' && isFile(fullPath(word)));
}

/** What a plan reads, and the folders in which a new file may add to that. */
export function watchedBy(plan: Plan): {
  files: string[];
  interests: Interest[];
  folders: string[];
} {
  const { entries, unreadable } = plan;
  const data = entries
    .flatMap(({ problem }) => problem.tests)
    .flatMap(({ input, answer, answerTarget }) =>
      [input, answer ?? answerTarget].filter((file) => typeof file === 'string'),
    );
  const homes = [...entries.map(({ problem }) => problem), ...unreadable].map(({ folder }) => folder);
  return {
    files: [
      ...data,
      ...entries.flatMap(({ problem }) => problem.editorFiles ?? []),
      ...withTargets([
        ...programsOf(plan).flatMap(namedFiles),
        ...entries.flatMap(({ problem }) => problem.readFrom ?? []),
      ]),
    ],
    interests: homes.map((folder) => ({ folder, names: SETTINGS })),
    folders: [...new Set([...homes, ...data.map((file) => dirname(file))])],
  };
}

/** The files that a program names, whether or not it compiles, and those that it would load if they appeared. */
export function modulesOf({ files, awaited = [] }: Source): string[] {
  return [
    ...withTargets(files.map(({ path }) => path)),
    ...awaited.filter((path) => isFolder(dirname(path))),
  ];
}
