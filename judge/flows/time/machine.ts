import { cpus } from 'node:os';

const CALIBRATION_LENGTH = 40_000;

export function describeMachine(): string {
  const cores = cpus();
  return `${cores[0]?.model.trim() ?? 'unknown processor'} × ${cores.length}, ${process.platform}`;
}

function coreTimes(): { busyMs: number; allMs: number } {
  let [busyMs, allMs] = [0, 0];
  for (const { times } of cpus()) {
    const busy = times.user + times.nice + times.sys + times.irq;
    busyMs += busy;
    allMs += busy + times.idle;
  }
  return { busyMs, allMs };
}

/** Starts watching. The result tells what share of all cores other processes took since, or null if too soon. */
export function watchLoad(): (ours: { cpuMs: number; wallMs: number }) => number | null {
  const [before, startedAt] = [coreTimes(), performance.now()];
  return ({ cpuMs, wallMs }) => {
    const [after, elapsedMs] = [coreTimes(), performance.now() - startedAt];
    // The kernel counts in ticks of 10 ms, which say little of a short while.
    if (elapsedMs < 300 || after.allMs <= before.allMs) return null;
    // Between the runs, the judge or a checker was at work.
    const oursMs = cpuMs + (elapsedMs - wallMs);
    return Math.max(0, after.busyMs - before.busyMs - oursMs) / (after.allMs - before.allMs);
  };
}

/** The CPU time of a fixed job, which shows how fast the machine is just now. Saved timings rely on it. */
export function calibrationMs(): number {
  const numbers = new Uint32Array(CALIBRATION_LENGTH);
  for (let index = 0; index < numbers.length; index++) numbers[index] = Math.imul(index ** 2, 0x9e3779b1);
  const before = process.cpuUsage();
  numbers.sort();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
