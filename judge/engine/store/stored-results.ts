import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { missingLibrary } from '../../diagnose/missing-library.ts';
import { causeOf } from '../../files/failures.ts';
import { isFile } from '../../files/listing.ts';
import { memosFolder } from '../../files/memos.ts';
import { digest } from '../../files/store.ts';
import type { JobResult } from '../../model/job.ts';
import { getOrCreate } from '../../model/maps.ts';
import { type Machine, rowsFor } from '../../model/packed-job.ts';
import type { PlannedJob } from '../packing/pack.ts';
import type { Session } from '../session.ts';

// Each program has a log among the cache's memos, with a line for each result: its key, a checksum and its JSON.
// A line is added as soon as a job ends, and one that a kill has cut short is passed over. The last line
// of a key counts, and one with no JSON removes the result.

const FORMAT = 2;
/** Only the logs of the solutions that are under way are held in memory. */
const HELD_LOGS = 16;

/** Many jobs share each part. */
const digests = new WeakMap<object, string>();
const digestOf = (part: object) => getOrCreate(digests, part, () => digest(JSON.stringify(part)));

function logOf({ packed }: PlannedJob): string {
  return join(memosFolder(), `results-${FORMAT}-${digestOf(packed.source)}`);
}

function keyOf({ packed, needs }: PlannedJob, machine: Machine, about: unknown): string | undefined {
  const { name, toolchains, libraries, ...shared } = machine;
  const languages = rowsFor(machine, needs)?.map((row) => [toolchains[row], libraries[row]]);
  if (!languages?.flat().every(Boolean)) return undefined;
  const parts = [packed.test, packed.task, packed.io].map(digestOf);
  return digest(JSON.stringify([parts, languages, shared, about]));
}

/** A library that is missing may be installed anywhere, also where the machine's stamps do not reach. */
function mayChange({ verdict, message, diagnostics = [] }: JobResult): boolean {
  if (verdict === 'CE') return missingLibrary(message ?? '') !== undefined;
  return verdict === 'JE' || diagnostics.some(({ kind }) => kind === 'missing-library');
}

function readLog(log: string): Map<string | undefined, string | undefined> {
  const lines = isFile(log) ? readFileSync(log, 'utf8').split('\n') : [];
  const whole = lines
    .map((line) => line.split('\t'))
    .filter(([, checksum, text = '']) => checksum === digest(text));
  return new Map(whole.map(([key, , text]) => [key, text]));
}

/** The results that machines like these have found. `about` tells a job's explanations from its plain result. */
export class StoredResults {
  readonly #session: Session;
  readonly #machines: Machine[];
  readonly #logs = new Map<string, ReturnType<typeof readLog>>();

  /** With no machines it finds nothing, and still stores. */
  constructor(session: Session, machines: Machine[]) {
    this.#session = session;
    this.#machines = machines;
  }

  find(job: PlannedJob, about?: unknown): JobResult | undefined {
    const log = logOf(job);
    if (!this.#logs.has(log) && this.#logs.size >= HELD_LOGS) this.#logs.clear();
    const texts = getOrCreate(this.#logs, log, () => readLog(log));
    for (const machine of texts.size > 0 ? this.#machines : []) {
      const text = texts.get(keyOf(job, machine, about));
      if (text) return JSON.parse(text);
    }
    return undefined;
  }

  add(job: PlannedJob, machine: Machine, result: JobResult, about?: unknown): void {
    if (!mayChange(result)) this.#append(job, keyOf(job, machine, about), JSON.stringify(result));
  }

  remove(job: PlannedJob, machine: Machine, about?: unknown): void {
    this.#append(job, keyOf(job, machine, about), '');
  }

  #append(job: PlannedJob, key: string | undefined, text: string): void {
    if (key === undefined) return;
    try {
      mkdirSync(memosFolder(), { recursive: true });
      appendFileSync(logOf(job), `\n${key}\t${digest(text)}\t${text}`);
    } catch (error) {
      this.#session.emit({
        type: 'note',
        text: `Results are not being stored in ${memosFolder()}: ${causeOf(error)}.`,
      });
    }
  }
}
