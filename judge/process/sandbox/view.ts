import { lstatSync, readlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { listFolder, realPathOf } from '../../files/listing.ts';
import { isInside } from '../../files/places.ts';

const SYSTEM = [
  ...['/usr', '/bin', '/sbin', '/lib', '/lib64', '/nix/store', '/gnu/store'],
  ...['/etc/alternatives', '/etc/ld.so.cache'],
];
/** People keep their own work in these, above all in containers. */
const NOT_SYSTEM = ['/usr/src', '/usr/home'];

interface Mount {
  path: string;
  /** What appears there; null for an empty folder. */
  real: string | null;
}

/** The files that a confined program may read, each at the path that it has outside. */
export class View {
  readonly #links: string[];
  /** Outer ones first. */
  readonly #mounts: Mount[];

  private constructor(links: string[], mounts: Mount[]) {
    this.#links = links;
    this.#mounts = mounts;
  }

  static ofSystem(): View {
    const isLink = (path: string) => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
    const links = SYSTEM.filter((path) => isLink(path) && realPathOf(path)?.startsWith('/usr/'));
    const hidden = NOT_SYSTEM.filter(
      (path) => !isLink(path) && Object.values(listFolder(path)).flat().length > 0,
    );
    const view = new View(links, []).with(SYSTEM.filter((path) => !links.includes(path)));
    view.#mounts.push(...hidden.map((path) => ({ path, real: null })));
    return view;
  }

  /** A wider view. Paths that do not exist are passed over. */
  with(paths: string[]): View {
    const view = new View(this.#links, [...this.#mounts]);
    for (const given of paths
      .map((path) => resolve(path))
      .sort((left, right) => left.length - right.length)) {
      const real = realPathOf(given);
      if (real === undefined) continue;
      // Nothing can be mounted on a link that is in view, so its target is shown in its own place.
      const path = view.#covers(given) ? real : given;
      if (!view.#covers(path)) view.#mounts.push({ path, real });
    }
    return view;
  }

  /** The mount through which a file can be read, if there is one. */
  revealing(file: string): string | undefined {
    const real = realPathOf(file) ?? file;
    return this.#mounts.findLast((mount) => isInside(mount.real ?? mount.path, real))?.real ?? undefined;
  }

  /** Bubblewrap's options. */
  options(): string[] {
    return [
      ...this.#links.flatMap((path) => ['--symlink', readlinkSync(path), path]),
      ...this.#mounts.flatMap(({ path, real }) =>
        real === null ? ['--size', '4096', '--tmpfs', path] : ['--ro-bind', real, path],
      ),
    ];
  }

  /** Bubblewrap's options once all else is mounted, which may have needed new folders in these. */
  seals(): string[] {
    const standIns = this.#mounts.filter(({ real }) => real === null).map(({ path }) => path);
    return [...standIns, '/'].flatMap((path) => ['--remount-ro', path]);
  }

  #covers(path: string): boolean {
    const isBelow = (folder: string) => path === folder || path.startsWith(`${folder}/`);
    return this.#links.some(isBelow) || Boolean(this.#mounts.findLast((mount) => isBelow(mount.path))?.real);
  }
}
