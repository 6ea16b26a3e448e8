import { work } from '../../flows/worker.ts';
import { UsageError } from '../../model/errors.ts';
import { defineCommand } from '../command.ts';
import { screenFor } from '../output.ts';
import { readSharedFlags, sessionFlags } from '../shared-flags.ts';

export const command = defineCommand({
  usage: '',
  flags: {
    queue: { kind: 'value', describe: 'The Redis to take jobs from: redis://HOST:PORT' },
    jobs: sessionFlags.jobs,
  },
  examples: [['worker --queue redis://10.0.0.5', 'Run the tests of each judge grade that names this queue']],
  async run({ flags, signal }) {
    if (flags.queue === undefined) throw new UsageError('Name the queue: --queue redis://HOST:PORT');
    return work({ queue: flags.queue, ...readSharedFlags(flags, signal) }, screenFor(true).show);
  },
});
