import type { Content, PackedJob } from '../../model/packed-job.ts';
import type { Packer } from '../packing/pack.ts';
import { Unpacker } from '../packing/unpack.ts';
import type { Session } from '../session.ts';
import { describeMachine } from './machine.ts';
import { fairRunner } from './run-fairly.ts';
import type { PackedRunner } from './stored-runner.ts';

function contentsOfTest({ test, task }: PackedJob): Content[] {
  return [test.input, test.answer ?? [], test.rules.files, task.files].flat();
}

/** Runs packed jobs as a worker would. `rows` are those of the language table that they may need. */
export async function thisMachine(
  session: Session,
  packer: Packer,
  rows: Set<string>,
): Promise<PackedRunner> {
  const machine = await describeMachine(session, rows);
  const unpacker = new Unpacker(async (content) => packer.pathOf(content));
  const run = fairRunner(session);
  return {
    slots: session.pool.slots,
    machines: [machine],
    async run({ job, packed }, kept) {
      const [source, io] = [await unpacker.source(packed.source), await unpacker.io(packed.io)];
      const result = await run({ ...job, source, io }, kept);
      // The test and its checker have run where they lie, so they must still be those that were packed.
      for (const content of contentsOfTest(packed)) packer.pathOf(content);
      return { result, machine };
    },
  };
}
