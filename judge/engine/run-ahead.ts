import type { Job } from '../model/job.ts';
import { getOrCreate } from '../model/maps.ts';
import type { TestResult } from '../model/result.ts';
import { runJob } from './run-job.ts';
import { schedule } from './schedule.ts';
import type { Session } from './session.ts';

/** Keeps every slot busy where each solution has only one job. Returns what stands in for `runJob`. */
export function runAhead(session: Session, jobs: Job[]): (job: Job) => Promise<TestResult> {
  const started = new Map<string, Promise<TestResult>>();
  const run = (job: Job) => getOrCreate(started, JSON.stringify(job), () => runJob(session, job));
  // A failure is met by whoever asks for that job.
  void schedule(session.pool, jobs, async (job) => session.signal?.aborted || run(job).catch(() => {}));
  return run;
}
