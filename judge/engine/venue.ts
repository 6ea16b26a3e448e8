import type { Job } from '../model/job.ts';
import { contentsOf, type Machine, type Needs, type PackedJob } from '../model/packed-job.ts';
import type { TestResult } from '../model/result.ts';
import { describeMachine } from './machine.ts';
import type { Packer } from './packing/pack.ts';
import { Unpacker } from './packing/unpack.ts';
import { fairRunner, faultResult } from './run-fairly.ts';
import type { Session } from './session.ts';

export interface PlannedJob {
  test: Job['test'];
  packed: PackedJob;
  needs: Needs;
}

/** Where jobs run: this machine, or the workers of a queue. */
export interface Venue {
  /** How many jobs it is given at once. */
  slots: number;
  /** Those whose stored results count. */
  machines: Machine[];
  /** There is no machine where none could take the job. */
  run(job: PlannedJob): Promise<{ result: TestResult; machine?: Machine }>;
  close?(): Promise<void>;
}

/** `rows` are those of the language table that the jobs may need. */
export async function thisMachine(session: Session, packer: Packer, rows: Set<string>): Promise<Venue> {
  const machine = await describeMachine(session, rows);
  const unpacker = new Unpacker(async (content) => packer.pathOf(content));
  const run = fairRunner(session);
  return {
    slots: session.pool.slots,
    machines: [machine],
    async run({ test, packed }) {
      const judge = async () => {
        const result = await run({ program: await unpacker.parcel(packed.program), test });
        // The test has run where it lies, so it must still be the one that was packed.
        for (const content of contentsOf(packed.test)) packer.pathOf(content);
        return result;
      };
      return { result: await judge().catch((error) => faultResult(test, error)), machine };
    },
  };
}
