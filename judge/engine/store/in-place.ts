import { isFile, stampOf } from '../../files/listing.ts';
import { digest } from '../../files/store.ts';
import { readText } from '../../files/text.ts';
import { getOrCreate } from '../../model/maps.ts';
import { contentsOf } from '../../model/packed-job.ts';
import type { Source } from '../../model/source.ts';
import { finderOf, mayLoadMore } from '../../sources/finders/finders.ts';
import type { Packer } from '../packing/pack.ts';
import type { Session } from '../session.ts';
import { describeMachine } from './machine.ts';
import { fairRunner } from './run-fairly.ts';
import type { PackedRunner } from './stored-runner.ts';

/** A compiler or a script may read a file that no finder saw, and that the key of a result therefore lacks. */
export async function isWhollyPacked(session: Session, source: Source): Promise<boolean> {
  if (mayLoadMore(session.languages, source)) return false;
  const { program } = await session.builds.of(source);
  const packed = source.files.map(({ path }) => path);
  if (program)
    return !program.mayReadMore && program.sources.filter(isFile).every((path) => packed.includes(path));
  const { mayReadMore } = finderOf(session.languages.find(({ name }) => name === source.language));
  return !packed.some((path) => mayReadMore?.(readText(path)));
}

/**
 * Runs the user's own programs where they lie, so that each gets the verdict that it gets by itself.
 * A stored result also ends with a change to the folders of `installed` packages.
 */
export async function inPlace(
  session: Session,
  packer: Packer,
  rows: Set<string>,
  installed: string[],
): Promise<PackedRunner> {
  const described = await describeMachine(session, rows);
  const machine = { ...described, system: digest([described.system, ...installed.map(stampOf)].join('\n')) };
  const run = fairRunner(session);
  const whollyPacked = new WeakMap<Source, Promise<boolean>>();
  return {
    slots: session.pool.slots,
    machines: [machine],
    async run({ job, packed }, options) {
      const result = await (options?.trial?.run() ?? run(job, options));
      const mayStore =
        result.verdict !== 'JE' &&
        // A file that was saved meanwhile would leave its result under the key of what it held before.
        contentsOf(packed).every((content) => packer.isUnchanged(content)) &&
        (await getOrCreate(whollyPacked, job.source, () => isWhollyPacked(session, job.source)));
      return { result, machine: mayStore ? machine : undefined };
    },
  };
}
