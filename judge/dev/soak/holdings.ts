import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';

export interface Holdings {
  processes: number;
  /** Of the judge and all those processes. */
  descriptors: number;
  files: number;
}

/** A process may end while it is looked at. */
function unlessGone<Value>(read: () => Value, otherwise: Value): Value {
  try {
    return read();
  } catch {
    return otherwise;
  }
}

function procFile(pid: string, name: string): string {
  return unlessGone(() => readFileSync(`/proc/${pid}/${name}`, 'latin1'), '');
}

/** Counts this process, its descendants with zombies, and orphans that were started from beside `scratch`. */
export function holdings(scratch: string): Holdings {
  const all = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  const parents = new Map(all.map((pid) => [pid, /^PPid:\s*(\d+)/m.exec(procFile(pid, 'status'))?.[1]]));
  const ours = new Set([
    String(process.pid),
    ...all.filter((pid) => procFile(pid, 'cmdline').includes(dirname(scratch))),
  ]);
  for (const parent of ours) for (const pid of all) if (parents.get(pid) === parent) ours.add(pid);
  return {
    processes: ours.size,
    descriptors: [...ours].flatMap((pid) => unlessGone(() => readdirSync(`/proc/${pid}/fd`), [])).length,
    files: readdirSync(scratch, { recursive: true }).length,
  };
}
