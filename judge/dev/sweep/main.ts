import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { entriesBelow } from '../../archive/layout.ts';
import { prepareProblem } from '../../engine/prepare-problem.ts';
import { type Session, withSession } from '../../engine/session.ts';
import { readFolder } from '../../formats/locate.ts';
import type { StoredEntry } from '../../model/archive.ts';
import { JudgeError } from '../../model/errors.ts';
import type { Judging } from '../../model/judging.ts';
import { clip } from '../../model/wording.ts';
import { escapeLine } from '../../report/escape.ts';
import { type Check, checkReading, checkTest } from './checks.ts';

// Tries the judge on every problem in a copy of Google's archive. docs/archive.md says what is checked.
// Decimals are moved by multiples of problem.yaml's tolerance, which checks the one that was read from the statement.

const USAGE = 'Usage: tsx judge/dev/sweep/main.ts ARCHIVE [--only REGEX] [--kind compare|check|interact]';
const SLOW_SECONDS = 20;

interface Swept {
  kind: Judging['kind'] | 'unread';
  checks: Check[];
  /** Tests whose files this copy lacks. */
  skipped: number;
}

async function sweepProblem(
  session: Session,
  { folder }: StoredEntry,
  wanted?: string,
): Promise<Swept | undefined> {
  const swept: Swept = { kind: 'unread', checks: [], skipped: 0 };
  try {
    const problem = await prepareProblem(session, await readFolder(folder));
    swept.kind = problem.newTest.task.judging.kind;
    if ((wanted ?? swept.kind) !== swept.kind) return undefined;
    swept.checks.push(...checkReading(problem));
    for (const test of problem.tests) {
      if (test.missing) swept.skipped++;
      else swept.checks.push(...(await checkTest(session, problem, test)));
    }
  } catch (error) {
    if (!(error instanceof JudgeError)) throw error;
    swept.checks.push({ kind: 'read and built', test: '', fault: error.message });
  }
  return swept;
}

function printCounts(all: Swept[]): void {
  const isSound = ({ checks }: Swept) => checks.every(({ fault }) => fault === null);
  const line = (good: number, total: number, label: string) =>
    console.log(`${String(good).padStart(6)} of ${String(total).padEnd(5)} ${label}`);
  for (const kind of new Set(all.map((swept) => swept.kind))) {
    const problems = all.filter((swept) => swept.kind === kind);
    const checks = problems.flatMap((swept) => swept.checks);
    console.log(`\n${kind}`);
    line(problems.filter(isSound).length, problems.length, 'problems pass every check');
    line(
      problems.filter(({ skipped }) => skipped === 0).length,
      problems.length,
      'problems have all their files',
    );
    for (const label of new Set(checks.map((check) => check.kind))) {
      const tried = checks.filter((check) => check.kind === label);
      line(tried.filter(({ fault }) => fault === null).length, tried.length, label);
    }
  }
  const skipped = all.reduce((sum, swept) => sum + swept.skipped, 0);
  console.log(`\n${all.filter(isSound).length} of ${all.length} problems pass. ${skipped} tests lack files.`);
}

async function main(): Promise<number> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { only: { type: 'string', default: '' }, kind: { type: 'string' } },
  });
  const [archive] = positionals;
  const entries = archive === undefined ? [] : entriesBelow(resolve(archive));
  const all: Swept[] = [];
  await withSession(
    { jobs: 1 },
    () => {},
    async (session) => {
      for (const entry of entries.filter(({ path }) => new RegExp(values.only).test(path))) {
        const startedAt = performance.now();
        const swept = await sweepProblem(session, entry, values.kind);
        if (!swept) continue;
        all.push(swept);
        for (const { kind, test, fault } of swept.checks) {
          if (fault !== null)
            console.log(`FAILED ${entry.path} ${test}: ${kind}: ${escapeLine(clip(fault, 300))}`);
        }
        const seconds = Math.round((performance.now() - startedAt) / 1000);
        if (seconds >= SLOW_SECONDS) console.log(`slow   ${entry.path} took ${seconds} s`);
      }
    },
  );
  if (all.length === 0) {
    console.error(`No problem was found.\n${USAGE}`);
    return 2;
  }
  printCounts(all);
  return all.some(({ checks }) => checks.some(({ fault }) => fault !== null)) ? 1 : 0;
}

process.exitCode = await main();
