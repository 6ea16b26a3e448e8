import { setTimeout as sleep } from 'node:timers/promises';
import type { Worker } from 'bullmq';
import * as v from 'valibot';
import { type Machine, toolchainsFor } from '../../model/packed-job.ts';
import { Unpacker } from '../packing/unpack.ts';
import { fairRunner } from '../run-fairly.ts';
import type { Session } from '../session.ts';
import { announce, announced, briefly, type Link, queueName } from './redis.ts';
import { jobSchema, needsSchema } from './schemas.ts';
import { downloads } from './transfer.ts';

const POLL_MS = 200;
/** BullMQ hands on the job of a worker that died, after the sum of these times at the latest. */
const LEASE = { lockDuration: 10_000, stalledInterval: 3000, maxStalledCount: 3 };

/** Runs the jobs of every queue that this machine has the toolchains for, until the time is up or the signal comes. */
export async function serve(
  session: Session,
  link: Link,
  machine: Machine,
  forMs: number,
  onJob: () => void,
) {
  const { bullmq, redis, settings } = link;
  const unpacker = new Unpacker(downloads(redis));
  const run = fairRunner(session);
  const process = async ({ data }: { data: unknown }) => {
    const parsed = v.safeParse(jobSchema, data, { abortEarly: true });
    if (!parsed.success)
      throw new bullmq.UnrecoverableError(`a worker refuses the field ${v.getDotPath(parsed.issues[0])}`);
    const result = await run(await unpacker.job(parsed.output));
    onJob();
    return { result, machine };
  };

  const workers = new Map<string, Worker>();
  let isOver = false;
  const look = async () => {
    await announce(redis, 'workers', machine);
    for (const needs of await announced(redis, 'needs', needsSchema)) {
      const name = queueName(machine.version, needs);
      if (isOver || workers.has(name) || !toolchainsFor(machine, needs)) continue;
      const worker = new bullmq.Worker(name, process, {
        ...settings,
        ...LEASE,
        concurrency: session.pool.slots,
      });
      // They are those of a lost connection, which BullMQ outlasts.
      workers.set(
        name,
        worker.on('error', () => {}),
      );
    }
  };

  try {
    for (const end = performance.now() + forMs; performance.now() < end; ) {
      if (redis.status === 'ready') await briefly(look());
      await sleep(POLL_MS, undefined, { signal: session.signal });
    }
  } finally {
    isOver = true;
    // After the signal each running job fails at once, which puts it back for another worker.
    const closing = Promise.all(
      [...workers.values()].map((worker) => worker.close(redis.status !== 'ready')),
    );
    await (session.signal?.aborted ? briefly(closing) : closing);
  }
}
