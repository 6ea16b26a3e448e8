import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { sizeOf } from '../files/listing.ts';
import { UnavailableError } from '../model/errors.ts';
import { JURY_LIMITS } from '../model/limits.ts';
import { describeEnding, endedCleanly } from '../model/measurement.ts';
import { formatDuration, formatMemory } from '../model/wording.ts';
import type { Executor } from './executor.ts';
import { type Findings, rememberTrust, type Trust, trustOf } from './trust.ts';

// Runs the programs of supervisor/common/probe.c, whose use of the machine is known, and compares.

/** Windows counts CPU time in steps of 16 ms, and starting and ending a process takes some too. */
const CPU_SLACK_MS = { below: 35, above: 200 };
const MEMORY_SLACK_MB = { below: 2, above: 48 };
/** A child that is alive writes every 5 ms. */
const LISTEN_MS = 60;

async function probe(executor: Executor, supervisor: string, name: keyof Trust) {
  const program = { command: [supervisor, '--probe', name], sources: [], reads: [] };
  const output = join(executor.folder, `probe-${name}`);
  const run = await executor.run({ program, limits: JURY_LIMITS, output });
  if (!endedCleanly(run))
    throw new UnavailableError(`The supervisor failed its self-test (${describeEnding(run)})`);
  return { run, output };
}

function compare(
  { output }: { output: string },
  measured: number | null,
  { below, above }: typeof CPU_SLACK_MS,
  format: (figure: number) => string,
) {
  const known = Number(readFileSync(output, 'latin1'));
  const figure = measured ?? 0;
  return {
    holds: known > below && figure >= known - below && figure <= known + above,
    detail: `${format(known)} was measured as ${format(figure)}`,
  };
}

/** Later runs go by what it finds. If a probe cannot run at all, it throws an `UnavailableError` and keeps nothing. */
export async function selfTest(executor: Executor, supervisor: string): Promise<Findings> {
  const spun = await probe(executor, supervisor, 'cpu');
  const cpu = compare(spun, spun.run.cpuMs, CPU_SLACK_MS, formatDuration);
  const filled = await probe(executor, supervisor, 'memory');
  const memory = compare(filled, filled.run.memoryMb, MEMORY_SLACK_MB, formatMemory);
  const { output } = await probe(executor, supervisor, 'children');
  const size = sizeOf(output);
  await setTimeout(LISTEN_MS);
  const holds = sizeOf(output) === size;
  const children = { holds, detail: `a child that was left running was ${holds ? 'ended' : 'not ended'}` };
  const findings = { cpu, memory, children };
  rememberTrust(supervisor, trustOf(findings));
  return findings;
}
