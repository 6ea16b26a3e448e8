import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf } from '../files/failures.ts';
import { isFile } from '../files/listing.ts';
import { memosFolder } from '../files/memos.ts';
import { digest } from '../files/store.ts';
import { type Machine, type Needs, type PackedJob, toolchainsFor } from '../model/packed-job.ts';
import type { TestResult } from '../model/result.ts';
import type { Session } from './session.ts';

// Each program has a log among the cache's memos, with a line for each result: its key, a checksum and its JSON.
// A line is added as soon as a job ends, and one that a kill has cut short is passed over.

const FORMAT = 1;

function logOf(program: PackedJob['program']): string {
  return join(memosFolder(), `results-${FORMAT}-${digest(JSON.stringify(program))}`);
}

function keyOf(test: PackedJob['test'], needs: Needs, machine: Machine): string | undefined {
  const toolchains = toolchainsFor(machine, needs);
  const { cpu, version, isConfined } = machine;
  return toolchains && digest(JSON.stringify([test, toolchains, cpu, version, isConfined]));
}

/** Gives what is stored of a program on a test, by a machine like one of these. */
export function storedResults(program: PackedJob['program'], machines: Machine[]) {
  const log = logOf(program);
  const lines = isFile(log) ? readFileSync(log, 'utf8').split('\n') : [];
  const whole = lines
    .map((line) => line.split('\t'))
    .filter(([, checksum, text = '']) => checksum === digest(text));
  const texts = new Map(whole.map(([key, , text]) => [key, text]));
  return (test: PackedJob['test'], needs: Needs): TestResult | undefined => {
    for (const machine of texts.size > 0 ? machines : []) {
      const text = texts.get(keyOf(test, needs, machine));
      if (text) return JSON.parse(text);
    }
    return undefined;
  };
}

export function storeResult(
  session: Session,
  { program, test }: PackedJob,
  needs: Needs,
  machine: Machine,
  result: TestResult,
): void {
  const key = keyOf(test, needs, machine);
  if (key === undefined || result.verdict === 'JE') return;
  const text = JSON.stringify(result);
  try {
    mkdirSync(memosFolder(), { recursive: true });
    appendFileSync(logOf(program), `\n${key}\t${digest(text)}\t${text}`);
  } catch (error) {
    session.emit({
      type: 'note',
      text: `Results are not being stored in ${memosFolder()}: ${causeOf(error)}.`,
    });
  }
}
