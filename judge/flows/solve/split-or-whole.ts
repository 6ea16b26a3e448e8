import { guessNote, type SplitTest, trySplit } from '../../cases/case-test.ts';
import { casesInRanges } from '../../cases/extract.ts';
import { type Session, withSession } from '../../engine/session.ts';
import { digest } from '../../files/store.ts';
import { Interrupted } from '../../model/errors.ts';
import { counted, formatDuration } from '../../model/wording.ts';
import { KeptCases } from './kept-cases.ts';
import type { Plan, SolveRequest } from './plan.ts';
import { runSplit } from './run-split.ts';
import { type Run, runWhole } from './runs.ts';
import { type SampleTrial, trySample } from './sample-trial.ts';

// The whole input starts at once, beside the trial on the sample, so that asking for a split costs no time.

/** Past this, starting again could lose more than a split gains, so the whole run keeps its core. */
const COSTLY_START_MS = 300;
/** A whole run as short as this waits for the trial, so that small inputs always take the same way. */
const INSTANT_MS = 100;

/** A run on the whole input in a session of its own, which can be ended alone. */
function stoppableRun({ emit, signal }: Session, request: SolveRequest, { solution, test }: Plan) {
  const stopper = new AbortController();
  const options = { ...request, signal: AbortSignal.any([stopper.signal, signal ?? stopper.signal]) };
  const ended = withSession(options, emit, (own) => runWhole(own, { program: solution.source, test })).catch(
    (error) => {
      if (error instanceof Interrupted) return undefined;
      throw error;
    },
  );
  return { ended, stop: () => stopper.abort() };
}

/** Adds to the cases that an earlier try has finished, and keeps them for the next if this one fails too. */
async function resume(
  session: Session,
  plan: Plan,
  kept: KeptCases,
  how: { whole: SplitTest; trial: SampleTrial; slots: number },
) {
  const madeWith = digest(`${how.whole.split.shape}\n${how.trial.text}`);
  const parts = kept.read(madeWith);
  const finished = () => counted(casesInRanges(parts), 'finished case');
  if (parts.length > 0) {
    const text = `The output of ${finished()} comes from the last try, whatever has changed since.`;
    session.emit({ type: 'note', text, advice: { kind: 'solve-afresh' } });
  }
  const keep = () => {
    if (parts.length === 0) return;
    kept.write(madeWith, parts);
    session.emit({ type: 'note', text: `The next try goes on from ${finished()}.` });
  };
  const run = await runSplit(session, { ...how, program: plan.solution.source, parts }).catch((error) => {
    if (session.signal?.aborted) keep();
    throw error;
  });
  if (run.text === undefined) keep();
  return run;
}

export async function splitOrWhole(session: Session, request: SolveRequest, plan: Plan): Promise<Run> {
  const { problem, solution, test, jobs } = plan;
  const tell = (why: string) => session.emit({ type: 'note', text: `The input runs whole. ${why}` });
  const plainly = () => runWhole(session, { program: solution.source, test });
  const whole = trySplit(session.scratch, problem, test);
  if (typeof whole === 'string' || !whole.split.fitsBeyondDoubt || whole.split.count === 1) {
    if (typeof whole === 'string') tell(whole);
    else tell(whole.split.count === 1 ? 'It has one case.' : guessNote(test.name, whole.split));
    return plainly();
  }

  const kept = new KeptCases(plan);
  if (request.fresh) kept.drop();
  const early = jobs > 1 && !kept.exist ? stoppableRun(session, request, plan) : undefined;
  const inParts = async (): Promise<Run | undefined> => {
    const trial = await trySample(session, plan);
    if (typeof trial === 'string') return void tell(trial);
    const isCostly = trial.startMs > COSTLY_START_MS && !kept.exist;
    if (isCostly && jobs <= 2)
      return void tell(
        `The solution takes ${formatDuration(trial.startMs)} to start, so a split could be slower.`,
      );
    if (!isCostly) early?.stop();
    return resume(session, plan, kept, { whole, trial, slots: isCostly ? jobs - 1 : jobs });
  };
  const chosen = inParts().then(async (run) => run ?? (await early?.ended) ?? plainly());
  const sooner = early?.ended.then((run) =>
    run?.text !== undefined && (run.result.wallMs ?? 0) > INSTANT_MS ? run : chosen,
  );
  try {
    const run = await Promise.race([chosen, sooner ?? chosen]);
    if (run.text !== undefined) kept.drop();
    return run;
  } finally {
    early?.stop();
    await early?.ended;
  }
}
