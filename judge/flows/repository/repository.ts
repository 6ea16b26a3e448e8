import { realpathSync } from 'node:fs';
import type { Entry, FaultyEntry } from '../../engine/entry.ts';
import { judgeAll } from '../../engine/judge-all.ts';
import { Packer } from '../../engine/packing/pack.ts';
import { prepareProblem } from '../../engine/prepare-problem.ts';
import { type Session, type SessionOptions, withSession } from '../../engine/session.ts';
import { inPlace } from '../../engine/store/in-place.ts';
import { storedRunner } from '../../engine/store/stored-runner.ts';
import { faultOf } from '../../files/failures.ts';
import { isFolder } from '../../files/listing.ts';
import { fullPath, shownPath } from '../../files/places.ts';
import { readConfig } from '../../formats/config.ts';
import { readFolder } from '../../formats/locate.ts';
import { languageTable } from '../../languages/table.ts';
import { UsageError } from '../../model/errors.ts';
import type { Listener } from '../../model/events.ts';
import type { Overrides, SolutionOptions } from '../../model/options.ts';
import type { LimitedProblem } from '../../model/problem.ts';
import {
  type Repository,
  type RepositoryEvent,
  type RepositoryProblem,
  sourcesOf,
} from '../../model/repository.ts';
import { asSolutionOf } from '../../model/solution.ts';
import { noteSolved, unreadEntry } from '../run/run.ts';
import { applyOverrides } from '../targets/overrides.ts';
import { withOptions } from '../targets/solutions.ts';
import { type ArchiveRequest, openArchive } from './archive.ts';
import { pairSources } from './pair.ts';
import { findSources } from './sources.ts';

export interface RepositoryRequest
  extends ArchiveRequest,
    SessionOptions,
    Pick<Overrides, 'limits'>,
    Omit<SolutionOptions, 'command' | 'language'> {
  folder: string;
  /** Only pairs the sources with their problems. Nothing is built, run or downloaded but the catalogue. */
  dryRun?: boolean;
  /** Runs also what has a stored result. */
  fresh?: boolean;
}

const MAX_FOLDERS = 20_000;
const DETAILED_FAILURES = 3;

/** Samples are left out too, since they often hold cases of the large set. `small2` is never the last set. */
function heldTo(problem: LimitedProblem, lastSet: number | null): LimitedProblem {
  const sets = [...new Set(problem.tests.map(({ set }) => set))].filter((set) => set.startsWith('subtask'));
  if (lastSet === null || sets.length === 1) return problem;
  const held = sets.slice(0, Math.min(lastSet, sets.length - 1));
  return { ...problem, tests: problem.tests.filter(({ set }) => held.includes(set)), archivePath: undefined };
}

async function entriesOf(
  session: Session,
  { slug, sources }: RepositoryProblem,
  folder: string,
  request: RepositoryRequest,
): Promise<(Entry | FaultyEntry)[]> {
  try {
    const stated = applyOverrides(await readFolder(folder), { limits: request.limits });
    const whole = await prepareProblem(session, stated);
    return sources.map((source) => {
      const problem = heldTo(whole, source.lastSet);
      Object.assign(source, { folder, lastSet: problem === whole ? null : source.lastSet });
      const program = withOptions({ path: fullPath(source.solution) }, request);
      return { problem, solution: { name: source.solution, source: asSolutionOf(problem, program) } };
    });
  } catch (error) {
    return sources.map(({ solution }) => unreadEntry({ name: slug, folder }, solution, faultOf(error)));
  }
}

/** Fills in each source's result as soon as it is known, so that an interrupted run keeps what it has. */
async function judgeSources(
  session: Session,
  repository: Repository,
  { folders, installed }: { folders: Map<string, string>; installed: string[] },
  request: RepositoryRequest,
  emit: Listener<RepositoryEvent>,
): Promise<void> {
  const entries: (Entry | FaultyEntry)[] = [];
  for (const problem of repository.rounds.flatMap(({ problems }) => problems)) {
    if (problem.sources.length > 0)
      entries.push(...(await entriesOf(session, problem, folders.get(problem.path) ?? '', request)));
  }
  const sources = sourcesOf(repository);
  const packer = new Packer(session);
  const open = (rows: Set<string>) => inPlace(session, packer, rows, installed);
  const runner = await storedRunner(session, packer, entries, { open, fresh: request.fresh, emit });
  repository.jobs = runner.jobs;
  await judgeAll(session, entries, runner, {
    detailedFailures: DETAILED_FAILURES,
    emit(event) {
      const source = 'solutionId' in event ? sources[event.solutionId] : undefined;
      if (source && event.type === 'result') {
        source.result = event.result;
        noteSolved(entries[event.solutionId], event.result, session);
      }
      emit(event);
    },
  });
}

/** Judges each source of a folder on the problem of Google's archive that it solves: `judge run FOLDER`. */
export async function runRepository(
  request: RepositoryRequest,
  emit: Listener<RepositoryEvent> = () => {},
): Promise<Repository> {
  if (!isFolder(fullPath(request.folder)))
    throw new UsageError(`There is no folder "${request.folder}" with solutions.`);
  const folder = realpathSync.native(fullPath(request.folder));
  const languages = languageTable(await readConfig({ isConfined: request.sandbox, emit }));
  const { sources, installed, isWhole } = findSources(folder, languages, MAX_FOLDERS);
  if (!isWhole)
    throw new UsageError(
      `${shownPath(folder)} has more than ${MAX_FOLDERS} folders. Name the one with the solutions.`,
    );
  if (sources.length === 0) throw new UsageError(`There is no source in or below ${shownPath(folder)}.`);
  const archive = await openArchive(request, emit);
  const repository = pairSources(folder, sources, archive.entries);
  const needed = [...new Set(sourcesOf(repository).map(({ entry }) => entry))];
  if (request.dryRun || needed.length === 0) return repository;

  const folders = await archive.foldersOf(needed);
  emit({ type: 'paired', repository });
  await withSession(request, emit, (session) =>
    judgeSources(session, repository, { folders, installed }, request, emit),
  );
  return repository;
}
