import { garbageFor, NONSENSE, tryChecker } from '../../check/garbage.ts';
import type { Session } from '../../engine/session.ts';
import { type Checker, checkersOf } from '../../model/judging.ts';
import type { Problem } from '../../model/problem.ts';
import type { Test } from '../../model/test.ts';
import type { Remark } from '../../model/verification.ts';
import { counted } from '../../model/wording.ts';
import { nameOf } from './test-data.ts';
import type { Ruling, Trials } from './trials.ts';

const TESTS_TRIED = 3;

interface Trial extends Ruling {
  test: Test;
  garbage: string;
}

/** Garbage passes only if all of the test's checkers accept it. */
async function trialsOn(session: Session, trials: Trials, test: Test): Promise<Trial[]> {
  const { checkers } = await session.buildJudges(test.task.judging);
  const { input, answer } = session.scratch.filesOf(test);
  if (answer === null) return [];
  const check = (garbage: string) =>
    session.pool.use(async (executor): Promise<Ruling> => {
      for (const checker of checkers) {
        const { outcome, message, score, scoreMultiplier } = await tryChecker(
          executor,
          checker,
          { input, answer },
          garbage,
        );
        if (outcome !== 'accepted') return { outcome, message };
        if ((score ?? scoreMultiplier) === 0) return { outcome: 'rejected', message };
      }
      return { outcome: 'accepted', message: null };
    });
  const tried = garbageFor(answer).map(async (garbage) => {
    const ruling = await trials.ruling(test, `garbage ${garbage}`, () => check(garbage));
    return ruling ? { ...ruling, test, garbage } : [];
  });
  return (await Promise.all(tried)).flat();
}

function remarksOn(trials: Trial[], checker: Checker, isOnlyJudge: boolean): Remark[] {
  const remark = (status: Remark['status'], message: string): Remark => ({
    topic: 'checker',
    status,
    message,
  });
  const rejected = trials.filter(({ outcome }) => outcome === 'rejected');
  const crash = trials.find(({ outcome }) => outcome === 'broken');
  const fooled = trials.find(({ outcome, garbage }) => outcome === 'accepted' && garbage === NONSENSE);
  if (rejected.length === 0 && !crash) {
    const advice = checker.isUnstated ? ({ kind: 'state-convention', likely: null } as const) : undefined;
    return [{ ...remark(isOnlyJudge ? 'failed' : 'remark', 'it accepts all garbage.'), advice }];
  }
  const doubts = [
    fooled && remark('remark', `it accepts a line of nonsense for ${nameOf(fooled.test)}`),
    crash &&
      remark('remark', `it gives JE, and not WA, to garbage for ${nameOf(crash.test)}: ${crash.message}`),
  ].flatMap((found) => found ?? []);
  return doubts.length > 0
    ? doubts
    : [remark('ok', `it rejects ${counted(rejected.length, 'garbage output')}`)];
}

/** Gives the checker garbage on a few tests, and on the rest until it has refused some. */
export async function checkGarbage(session: Session, trials: Trials, { tests }: Problem): Promise<Remark[]> {
  const checked = tests.filter(
    ({ missing, answer, task }) => !missing && answer !== null && checkersOf(task.judging).length > 0,
  );
  const tried: Trial[] = [];
  for (const [at, test] of checked.entries()) {
    if (at >= TESTS_TRIED && tried.some(({ outcome }) => outcome !== 'accepted')) break;
    tried.push(...(await trialsOn(session, trials, test)));
  }
  const task = checked[0]?.task;
  const [checker] = task ? checkersOf(task.judging) : [];
  // An interactor or a later pass may do all the rejecting.
  const isOnlyJudge = task?.judging.kind === 'check' && task.kind !== 'multi-pass';
  return checker ? remarksOn(tried, checker, isOnlyJudge) : [];
}
