import { prepareProblem } from '../../engine/prepare-problem.ts';
import { type Session, type SessionOptions, withSession } from '../../engine/session.ts';
import { faultOf } from '../../files/failures.ts';
import { Interrupted, type JudgeError, UnavailableError, UsageError } from '../../model/errors.ts';
import type { Listener } from '../../model/events.ts';
import type { Overrides } from '../../model/options.ts';
import type { Problem } from '../../model/problem.ts';
import { tellNotes } from '../../model/problem.ts';
import { testsOutsideSets } from '../../model/scoring/scoring.ts';
import { type Finding, type Remark, USUAL_VERIFICATION, type VerifyEvent } from '../../model/verification.ts';
import { applyOverrides } from '../targets/overrides.ts';
import { demandTests, EMPTY_WORKSPACE, findTargets } from '../targets/targets.ts';
import { checkGarbage } from './checker.ts';
import { Runs, startBuilds } from './runs.ts';
import { judgeExample } from './solutions.ts';
import {
  checkAnswers,
  checkGenerated,
  checkInputs,
  checkKnownInputs,
  checkKnownOutputs,
  checkRecipes,
} from './test-data.ts';
import { checkTimeMargin, doubtfullyTimed } from './time-margin.ts';
import { Timings } from './timings.ts';
import { Trials } from './trials.ts';
import { writeAnswers } from './write-answers.ts';

export interface VerifyRequest extends SessionOptions, Pick<Overrides, 'limits'> {
  /** Left out: the problem in this folder, or the whole workspace. */
  problem?: string;
  /** Fills in missing answers from the problem's own solution. */
  writeAnswers?: boolean;
  /** Also replaces the answers that are there. */
  force?: boolean;
  /** Runs also what is stored. */
  fresh?: boolean;
}

/** Checks run side by side and are reported in order, so a failure surfaces only when its turn comes. */
function started<Result>(check: Promise<Result>): Promise<Result> {
  check.catch(() => {});
  return check;
}

function orUnknown(topic: Remark['topic'], check: Promise<Remark[]>): Promise<Remark[]> {
  return started(
    check.catch((error): Remark[] => {
      if (error instanceof UnavailableError || error instanceof UsageError)
        return [{ topic, status: 'unknown', message: error.message, advice: error.advice }];
      throw error;
    }),
  );
}

async function* remarksOn(
  session: Session,
  runs: Runs,
  given: Problem,
  request: VerifyRequest,
): AsyncGenerator<Remark> {
  if (given.tests.length === 0) {
    yield {
      topic: 'inputs',
      status: 'failed',
      message: `there are no tests. Add one with judge add ${given.name}`,
    };
    return;
  }
  tellNotes(given, session.emit);
  const stated = applyOverrides(given, request);
  startBuilds(session, stated);
  const verification = given.verification ?? USUAL_VERIFICATION;
  const margins = verification.timeMargins;
  const timings = new Timings(runs, margins.slow, session.pool.slots);
  const checkers = session.pool.isConfined ? 'confined' : 'trusted';
  const problem = await prepareProblem(session, stated, checkers, (job) => timings.time(job));
  const trials = new Trials(session, runs, problem);
  for (const text of verification.unchecked) yield { topic: 'package', status: 'unknown', message: text };
  const outside = testsOutsideSets(problem.scoring);
  if (outside) yield { topic: 'inputs', status: 'failed', message: outside };

  const validity = orUnknown('inputs', checkInputs(session, trials, problem));
  const inputs = started(validity.then((remarks) => [...checkRecipes(problem), ...remarks]));
  const checks = [
    inputs,
    orUnknown('inputs', checkKnownInputs(trials, verification)),
    orUnknown('generator', checkGenerated(session, problem)),
  ];
  if (request.writeAnswers) {
    for (const check of checks.splice(0)) yield* await check;
    if ((await inputs).some(({ status }) => status === 'failed' || status === 'unknown'))
      yield { topic: 'answers', status: 'remark', message: 'none is written until the inputs are in order' };
    else yield* await orUnknown('answers', writeAnswers(session, problem, request.force ?? false));
  }
  checks.push(
    Promise.resolve(checkAnswers(problem)),
    orUnknown('checker', checkGarbage(session, trials, problem)),
    orUnknown('checker', checkKnownOutputs(session, trials, verification)),
  );
  const judged = problem.solutions.map((example) =>
    started(judgeExample(session, problem, example, timings)),
  );
  for (const check of checks) yield* await check;
  for (const pending of judged) {
    const { remark, outcome } = await pending;
    // Load or chance may have caused the failure.
    if (outcome && remark.status === 'failed') await runs.forget(outcome.source);
    yield remark;
  }
  const examples = await Promise.all(judged);
  for (const source of doubtfullyTimed(examples, margins, stated)) await runs.forget(source);
  yield* checkTimeMargin(examples, margins, stated);
}

/** Checks problems as their setter would: `judge verify`. */
export async function verify(
  request: VerifyRequest,
  emit: Listener<VerifyEvent> = () => {},
): Promise<Finding[]> {
  if (request.force && !request.writeAnswers)
    throw new UsageError('Answers can be replaced only when they are written.');
  const {
    problems,
    unreadable = [],
    solutions,
  } = await findTargets(request.problem === undefined ? [] : [request.problem]);
  if (solutions.length > 0)
    throw new UsageError(`No problem is named ${request.problem}. To judge a solution, use judge run.`);
  if (problems.length === 0) throw new UsageError(EMPTY_WORKSPACE);
  if (problems.length + unreadable.length === 1) problems.forEach(demandTests);
  return withSession(request, emit, async (session) => {
    const findings: Finding[] = [];
    const tell = (problem: string, remark: Remark) => {
      // What is found after the signal may be its doing.
      if (request.signal?.aborted) throw new Interrupted();
      findings.push({ problem, ...remark });
      emit({ type: 'finding', finding: { problem, ...remark } });
    };
    const runs = new Runs(session, problems, request.fresh);
    const faults: JudgeError[] = [];
    for (const problem of problems) {
      try {
        for await (const remark of remarksOn(session, runs, problem, request)) tell(problem.name, remark);
      } catch (error) {
        const fault = faultOf(error);
        // One problem's fault spoils no other. Where every problem has one, the request itself is refused.
        if (faults.push(fault) === problems.length) throw faults[0];
        tell(problem.name, {
          topic: 'package',
          status: 'unknown',
          message: fault.message,
          advice: fault.advice,
        });
      }
    }
    for (const { name, fault } of unreadable)
      tell(name, { topic: 'package', status: 'failed', message: fault.message });
    emit({ type: 'jobs', jobs: runs.jobs });
    return findings;
  });
}
