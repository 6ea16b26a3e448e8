import { basename, dirname, join, relative } from 'node:path';
import type { Session } from '../../engine/session.ts';
import { totalSizeOf } from '../../files/listing.ts';
import { commonFolder, isInside } from '../../files/places.ts';
import { ZIP_FAULTS } from '../../files/zip-faults.ts';
import { MB } from '../../model/limits.ts';
import type { Problem } from '../../model/problem.ts';
import type { ProgramSource } from '../../model/program.ts';
import { familyOf } from '../../sources/finders/finders.ts';
import { submittedOutputs } from '../../sources/outputs.ts';
import {
  type Candidate,
  dependenciesOf,
  isLinked,
  isSupport,
  mainFilesAmong,
  mayStart,
} from './main-file.ts';
import { copyTo, MAX_SUBMISSION, type StagedFile } from './stage.ts';

/** What an author has handed in for one problem. */
export type Program = {
  /** Where the user finds it. */
  shown: string;
  /** The main one comes first. */
  files: StagedFile[];
  /** Where its files lie while it is judged, in the same order. */
  paths: string[];
} & ({ source: ProgramSource } | { fault: (nameOf: (file: StagedFile) => string) => string });

const pathsOf = (files: { path: string }[]) => files.map(({ path }) => path);

/** The sources that the compiler must be given too, since no import names them. In C they share a header. */
function linkedWith(main: Candidate, needed: Set<string>, others: Candidate[], home: string): Candidate[] {
  const family = main.language && familyOf(main.language);
  if (!isLinked(main) || (family && family !== 'gcc')) return [];
  const isPart = (file: Candidate) =>
    file.language === main.language && !needed.has(file.path) && !isSupport(file) && !mayStart(file);
  const parts = others.filter(isPart).map((file) => ({ file, paths: pathsOf(dependenciesOf(file, home)) }));
  const found = parts.filter(({ paths }) => !family || paths.some((path) => needed.has(path)));
  for (const path of found.flatMap(({ paths }) => paths)) needed.add(path);
  return found.length > 0
    ? [...found.map(({ file }) => file), ...linkedWith(main, needed, others, home)]
    : [];
}

/** The files of the folder that is named after the problem, if `file` lies in one. */
function folderMatesOf({ name, match }: Candidate, files: Candidate[]): Candidate[] {
  const folder = `${name.split('/', match?.depth).join('/')}/`;
  return match?.by === 'folder'
    ? files.filter((file) => file.match?.by === 'folder' && file.name.startsWith(folder))
    : [];
}

function faultOf(files: StagedFile[]): ((nameOf: (file: StagedFile) => string) => string) | undefined {
  const spoilt = files.find(({ fault, kind }) => fault || kind === 'link');
  if (spoilt) return (nameOf) => `${nameOf(spoilt)} ${spoilt.fault ?? ZIP_FAULTS.link}`;
  if (files.length > MAX_SUBMISSION.files)
    return () => `The program has more than ${MAX_SUBMISSION.files} files.`;
  return totalSizeOf(pathsOf(files)) > MAX_SUBMISSION.mb * MB
    ? () => `The program is larger than ${MAX_SUBMISSION.mb} MB.`
    : undefined;
}

/** A compiler gets all of a program's folder, so these files get one that holds nothing else. */
function folderProgram(session: Session, files: StagedFile[], entry?: string): Program {
  const shown = commonFolder(files.map((file) => join('/', file.shown)));
  const found = { shown: files[0]?.shown.startsWith(shown) ? shown : relative('/', shown), files };
  const fault = faultOf(files);
  if (fault) return { ...found, paths: [], fault };
  const from = commonFolder(pathsOf(files));
  const folder = join(session.scratch.path('program'), 'program');
  const paths = pathsOf(files.map((file) => copyTo(join(folder, relative(from, file.path)), file)));
  return { ...found, paths, source: { path: folder, home: folder, entry } };
}

function programOf(
  session: Session,
  main: Candidate,
  pool: Candidate[],
  all: Candidate[],
  home: string,
): Program {
  const needed = new Set(pathsOf(dependenciesOf(main, home)));
  const linked = linkedWith(main, needed, pool, home);
  const isOtherProgram = (file: Candidate) =>
    file.language !== undefined &&
    (file.language !== main.language || isSupport(file) || (isLinked(file) && mayStart(file)));
  const mates = folderMatesOf(main, pool).filter(
    (file) => file.kind !== 'unread-folder' && !isOtherProgram(file),
  );
  const isOnTop = mates.every(({ name }) => isInside(dirname(main.name), name));
  const extras =
    isOnTop && main.language
      ? mates.filter((file) => !needed.has(file.path) && (!file.reason || file.kind === 'link'))
      : [];
  const files = [...new Set([main, ...all.filter(({ path }) => needed.has(path)), ...extras])];
  if (linked.length + extras.length > 0) return folderProgram(session, files, basename(main.path));
  const [found, fault] = [{ shown: main.shown, files, paths: pathsOf(files) }, faultOf(files)];
  return fault ? { ...found, fault } : { ...found, source: { path: main.path, home } };
}

/** `files` are all of the author's, in `home`. Where one problem `isAlone` in the grading, any name will do. */
export function findProgram(
  session: Session,
  problem: Problem,
  { files, home }: { files: Candidate[]; home: string },
  isAlone: boolean,
): Program | undefined {
  const pool = files.filter(({ match }) => !match || match.problem === problem.name);
  const own = pool.filter(({ match, reason }) => !reason && (match || isAlone));
  // The program that wrote them may lie beside the outputs.
  const outputs = problem.solutionBuild?.mayBeOutputs ? own.filter(({ path }) => submittedOutputs(path)) : [];
  if (outputs.length > 0) return folderProgram(session, outputs);
  const script = own.find(
    ({ name, match }) =>
      match?.by === 'folder' && /^(run|build)$/.test(name.split('/').slice(match.depth).join('/')),
  );
  if (script)
    return folderProgram(
      session,
      folderMatesOf(script, pool).filter(({ kind }) => kind !== 'unread-folder'),
    );
  const [main, ...rivals] = mainFilesAmong(own, problem, home);
  if (!main) return undefined;
  if (rivals.length === 0) return programOf(session, main, pool, files, home);
  const candidates = [main, ...rivals];
  return {
    shown: candidates.map(({ shown }) => shown).join(', '),
    files: candidates,
    paths: [],
    fault: (nameOf) =>
      `There are ${candidates.length} candidates: ${candidates.map(nameOf).join(', ')}. Keep one.`,
  };
}
