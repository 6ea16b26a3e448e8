import { basename, dirname, join } from 'node:path';
import { addSubmission, readRound, roundIn, roundsFolder, saveRound } from '../../archive/rounds/store.ts';
import type { SessionOptions } from '../../engine/session.ts';
import { asJudgeError } from '../../files/failures.ts';
import { isFile, listFolder } from '../../files/listing.ts';
import { currentFolder, foldersUpFrom, fullPath } from '../../files/places.ts';
import { readText } from '../../files/text.ts';
import { UsageError } from '../../model/errors.ts';
import type { Listener, SessionEvent } from '../../model/events.ts';
import { type ClockAction, clockAfter, elapsedMs, phaseOf } from '../../model/round/clock.ts';
import { problemOfFile, type Round } from '../../model/round/round.ts';
import { type Standing, standingOf } from '../../model/round/standing.ts';
import { judgeDue } from './judge-due.ts';
import { type StartRequest, startRound } from './start.ts';

export interface PracticeRequest extends StartRequest, SessionOptions {
  action?: ClockAction;
}

export interface SubmitRequest extends SessionOptions {
  source: string;
  /** The problem's letter, where the file is not named after it. */
  problem?: string;
  language?: string;
}

function roundAround(...folders: string[]): Round {
  for (const folder of folders.flatMap(foldersUpFrom)) {
    const round = roundIn(folder);
    if (round) return round;
  }
  throw new UsageError(
    "There is no round here. Go to a round's folder, or start one: judge practice 2019 qual",
  );
}

/** Starts a round or finds it, works its clock, and judges what is due: `judge practice`. */
export async function practice(request: PracticeRequest, emit: Listener<SessionEvent>): Promise<Round> {
  const { words, action, folder = '.' } = request;
  const found =
    words[0] === undefined
      ? roundAround(fullPath(folder))
      : (roundIn(fullPath(words[0])) ?? (await startRound(request, emit)));
  const round = action ? { ...found, clock: clockAfter(found.clock, action, Date.now()) } : found;
  if (action) saveRound(round);
  await judgeDue(round, round.submissions, request, emit);
  return round;
}

/** Keeps a copy of the source, and judges that: `judge submit`. */
export async function submit(request: SubmitRequest, emit: Listener<SessionEvent>) {
  const now = Date.now();
  const source = fullPath(request.source);
  readText(source);
  const round = roundAround(dirname(source), currentFolder());
  const problem = problemOfFile(round, request.problem ?? basename(source));
  if (!problem) {
    const labels = round.problems.map(({ label }) => label);
    throw new UsageError(`${request.problem ?? request.source} names none of the round's problems.`, {
      kind: 'choose-problem',
      labels,
    });
  }
  const phase = phaseOf(round.clock, now);
  if (phase === 'paused')
    throw new UsageError('The round is paused, so nothing was submitted.', { kind: 'resume-round' });
  const atMs = phase === 'over' ? null : elapsedMs(round.clock, now);
  const { number } = addSubmission(round, { label: problem.label, source, language: request.language, atMs });
  const latest = readRound(round.id);
  const judged = latest.submissions.filter((submission) => phase === 'over' || submission.number === number);
  await judgeDue(latest, judged, request, emit);
  return { number, standing: standingOf({ ...readRound(round.id), folder: round.folder }, Date.now()) };
}

/** Oldest first. One that cannot be read is told of and left out. */
export function listRounds(emit: Listener<SessionEvent>): Standing[] {
  const ids = listFolder(roundsFolder()).folders.filter((id) =>
    isFile(join(roundsFolder(), id, 'round.json')),
  );
  const standings = ids.flatMap((id) => {
    try {
      return standingOf(readRound(id), Date.now());
    } catch (error) {
      const fault = asJudgeError(error);
      if (!fault) throw error;
      emit({ type: 'note', text: fault.message });
      return [];
    }
  });
  return standings.sort((left, right) => Date.parse(left.startedAt) - Date.parse(right.startedAt));
}
