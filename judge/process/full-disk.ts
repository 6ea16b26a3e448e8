import { statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { TEMPORARY_VARIABLE } from '../files/places.ts';
import { MB } from '../model/limits.ts';
import type { Measurement } from '../model/measurement.ts';
import type { Execution } from './executor.ts';

// Most programs ignore a failed write, so on a full disk their cut-off output would read as a wrong
// answer. A neighbour may free its space before a run is looked at, so what one run sees counts for all.

/** As in supervisor/common/system.h. */
const FULL_BELOW_BYTES = 65_536;

let sightings = 0;

export function noteFullDisk(): void {
  sightings++;
}

/** For runs that have no supervisor to look. */
export function lookAtDisk(folder: string): void {
  const { blocks, bsize, bfree, bavail } = statfsSync(folder);
  const free = process.getuid?.() === 0 ? bfree : bavail;
  if (blocks > 0 && free * bsize < FULL_BELOW_BYTES) noteFullDisk();
}

/** Call it before a run. What it returns turns that run into a fault if the disk was full meanwhile. */
export function watchDisk({ limits }: Execution): (run: Measurement) => Measurement {
  const before = sightings;
  return (run) => {
    // Output beyond its limit is the program's own doing, whatever that did to the disk.
    if (sightings === before || run.outputBytes > limits.outputMb * MB) return run;
    return {
      ...run,
      fault: `the disk is full: make room in ${tmpdir()}, or set ${TEMPORARY_VARIABLE} to another folder`,
    };
  };
}
