import { isFile, isFolder, realPathOf } from '../../files/listing.ts';
import { isInside, shownPath } from '../../files/places.ts';
import { UnavailableError } from '../../model/errors.ts';
import { MB } from '../../model/limits.ts';
import type { Execution } from '../executor.ts';
import type { Confine, Placement } from '../placement.ts';
import { isWorthCopying } from './copies.ts';
import { View } from './view.ts';

// supervisor/linux/keeper.c is what runs inside, and knows the place of the input.
const KEEPER = '/run/jamjudge/keeper';
const INPUT = '/run/jamjudge/input';
const WORKING_FOLDER = '/tmp/jamjudge-work';
const LEAST_ROOM_MB = 256;

const ISOLATION = [
  ...['--unshare-all', '--unshare-user', '--cap-drop', 'ALL', '--as-pid-1', '--die-with-parent'],
  // In a user namespace of its own, a program could mount a temporary folder of any size.
  '--disable-userns',
];

/** Bubblewrap's `--dev` would bring a writable folder of no bounded size, and each mount takes time. */
const DEVICES = [
  ...['null', 'zero', 'urandom'].flatMap((name) => ['--dev-bind', `/dev/${name}`, `/dev/${name}`]),
  ...['stdin', 'stdout', 'stderr'].flatMap((name, fd) => [
    '--symlink',
    `/proc/self/fd/${fd}`,
    `/dev/${name}`,
  ]),
  ...['--symlink', '/proc/self/fd', '/dev/fd', '--symlink', '../tmp', '/dev/shm'],
  ...['--symlink', 'urandom', '/dev/random'],
];

/** An answer may lie where the solution has to look: in its own folder, or beside its toolchain. */
function refuseExposure({ program, secret }: Execution, view: View): void {
  if (!secret) return;
  const isSource = program.sources.length > 1 && program.sources.map(realPathOf).includes(realPathOf(secret));
  const place = isSource ? "the solution's folder" : view.revealing(secret);
  if (place === undefined) return;
  throw new UnavailableError(
    `The sandbox cannot hide ${shownPath(secret)}: it lies in ${place}, which the solution may read.\n` +
      'Move the tests somewhere else.',
  );
}

/** Nothing can be mounted for one run alone in a sandbox that stays, so the input is copied. */
function mayStay({ isOneOfMany, input, writes = [] }: Execution, { isFresh }: Placement): boolean {
  if (!isOneOfMany || !isFresh || input === undefined) return false;
  return writes.length <= 1 && writes.every(isFolder) && isWorthCopying(input);
}

/** Confines each execution with the `bwrap` at this path. */
export function confineWith(bubblewrap: string, supervisor: string): Confine {
  const system = View.ofSystem();
  return (execution, placement): Placement => {
    const { program, input, reads = [], writes = [] } = execution;
    const lent = writes.filter(isFolder);
    const isWritten = (path: string) => writes.some((written) => isInside(written, path));
    const view = system.with([...program.reads, ...reads].filter((path) => !isWritten(path)));
    refuseExposure(execution, view);

    const stays = mayStay(execution, placement);
    const roomBytes = Math.ceil(Math.max(execution.limits.memoryMb, LEAST_ROOM_MB) * MB);
    const inMemory = (path: string) => ['--size', String(roomBytes), '--tmpfs', path];
    const folder = placement.isFresh ? WORKING_FOLDER : placement.folder;
    const command = [
      ...[bubblewrap, ...ISOLATION, '--proc', '/proc', ...DEVICES, ...inMemory('/tmp'), '--dir', folder],
      ...view.options(),
      ...lent.flatMap((path) => ['--perms', '0700', ...inMemory(path)]),
      ...writes.filter(isFile).flatMap((path) => ['--bind', path, path]),
      ...(input === undefined || stays ? [] : ['--ro-bind', input, INPUT]),
      ...['--ro-bind', supervisor, KEEPER, ...view.seals(), '--chdir', folder, '--', KEEPER, '--keeper'],
    ];
    const temporary = placement.isFresh ? WORKING_FOLDER : '/tmp';
    return {
      ...placement,
      environment: { ...placement.environment, TMPDIR: temporary, XDG_CACHE_HOME: '/tmp/.cache' },
      sandbox: { command, lent, roomBytes, stays },
    };
  };
}
