import { join } from 'node:path';
import { filesBelow, statOf } from '../files/listing.ts';
import { readMemo, writeMemo } from '../files/memos.ts';
import { JudgeError } from '../model/errors.ts';
import type { Problem } from '../model/problem.ts';
import { formatDuration, formatTimeLimit } from '../model/wording.ts';
import { solutionOf } from './contestant.ts';
import { withLimits } from './default-limits.ts';
import { judgeTest } from './judge-test.ts';
import type { Session } from './session.ts';

const TRIAL_LIMIT_MS = 300_000;

/** Null if no accepted attempt can be run here. */
async function slowestAcceptedMs(session: Session, problem: Problem): Promise<number | null> {
  const tests = (problem.allTests ?? problem.tests).map((test) =>
    withLimits({ ...test, limits: { ...test.limits, timeMs: TRIAL_LIMIT_MS } }),
  );
  let slowest: number | null = null;
  for (const { source, expectation } of problem.attempts) {
    if (expectation?.speed !== 'fast') continue;
    const built = await session.build(solutionOf(problem, source)).catch((error) => {
      if (error instanceof JudgeError) return undefined;
      throw error;
    });
    const program = built?.program;
    if (!program) continue;
    session.emit({ type: 'progress', text: 'timing the accepted submissions to find the time limit' });
    const timed = tests.filter((test) => expectation.timedOn?.(test.name) ?? true);
    for (const result of await Promise.all(timed.map((test) => judgeTest(session, program, test)))) {
      if (result.verdict !== 'TLE' && result.wallMs !== null)
        slowest = Math.max(slowest ?? 0, result.cpuMs ?? result.wallMs);
    }
  }
  return slowest;
}

/** The limit of a package that states none. The timing behind it is kept until the package changes. */
export async function deriveTimeLimit(session: Session, problem: Problem): Promise<number | undefined> {
  const files = filesBelow(problem.folder).map((name) => [name, statOf(join(problem.folder, name))?.mtimeMs]);
  const question = JSON.stringify(['slowest accepted run', problem.folder, files]);
  const known = readMemo(question);
  const slowest = known === undefined ? await slowestAcceptedMs(session, problem) : Number(known);
  if (slowest === null) return undefined;
  if (known === undefined) writeMemo(question, String(slowest));
  const limit = problem.deriveTimeLimit?.(slowest);
  if (limit === undefined) return undefined;
  const basis = `its slowest accepted submission, ${formatDuration(slowest)} here`;
  session.emit({
    type: 'note',
    text: `${problem.name} states no time limit; ${formatTimeLimit(limit)} follows from ${basis}.`,
  });
  return limit;
}
