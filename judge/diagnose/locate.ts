import { rmSync } from 'node:fs';
import { rangeTest, trySplit } from '../cases/case-test.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import { type CaseRange, judgedMs, type TestResult, withDiagnostic } from '../model/result.ts';
import type { FailedCases, FailedTest } from './failed-test.ts';
import { othersPassAlone, withCase } from './failing-case.ts';

// Finds the case on which a solution crashes or is slow, by running the cases apart.

/** Up to this many cases run one by one; more run in as many groups, and one group is then taken apart. */
const GROUPS = 128;
/** A solution that is slow on every case is not run to the end of them all. */
const BUDGET_IN_LIMITS = 10;

interface Probe extends CaseRange {
  verdict: TestResult['verdict'];
  ms: number;
}

function groupsOf({ first, last }: CaseRange): CaseRange[] {
  const size = Math.ceil((last - first + 1) / GROUPS);
  return Array.from({ length: Math.ceil((last - first + 1) / size) }, (_, index) => ({
    first: first + index * size,
    last: Math.min(last, first + (index + 1) * size - 1),
  }));
}

/** Runs the groups in order until one fails as the whole test did. */
async function probeAll(failed: FailedCases, range: CaseRange, verdict: string): Promise<Probe[]> {
  const { test, scratch, run, schedule, showProgress } = failed;
  const probes: Probe[] = [];
  const isOver = () =>
    probes.some((probe) => probe.verdict === verdict) ||
    (verdict === 'TLE' &&
      probes.reduce((sum, { ms }) => sum + ms, 0) > BUDGET_IN_LIMITS * Math.max(test.limits.timeMs, 1000));
  await schedule(groupsOf(range), async (group) => {
    if (isOver()) return;
    showProgress(`running case #${group.first} of ${test.name} apart`);
    const part = rangeTest(scratch, failed, group);
    const result = await run(part);
    rmSync(part.input);
    probes.push({ ...group, verdict: result.verdict, ms: judgedMs(result) });
  });
  return probes.sort((left, right) => left.first - right.first);
}

async function narrow(failed: FailedCases, range: CaseRange, verdict: string): Promise<Probe | undefined> {
  const probes = await probeAll(failed, range, verdict);
  const slowest = verdict === 'TLE' ? probes.toSorted((left, right) => right.ms - left.ms)[0] : undefined;
  const suspect = probes.find((probe) => probe.verdict === verdict) ?? slowest;
  return suspect && suspect.first < suspect.last ? narrow(failed, suspect, verdict) : suspect;
}

export async function locateFailure(given: FailedTest, failure: TestResult): Promise<TestResult> {
  const { verdict } = failure;
  const diagnostics = failure.diagnostics?.filter((known) => known.kind !== 'last-case' || !known.canLocate);
  const result = (found: Diagnostic) => withDiagnostic({ ...failure, diagnostics }, found);
  const whole = trySplit(given.scratch, given.problem, given.test);
  if (typeof whole === 'string') return result({ kind: 'unexplained', reason: whole });
  const failed = { ...given, ...whole };
  const { count, fitsBeyondDoubt, shape } = whole.split;
  const found = await narrow(failed, { first: 1, last: count }, verdict);
  const certain =
    whole.split.certain || (fitsBeyondDoubt && (await othersPassAlone(failed, found?.first ?? 0)));
  if (!found) return result({ kind: 'none-fails-alone', verdict, certain });
  const number = found.first;
  if (!certain) {
    // A wrong cut is a malformed input, which may well fail in the same way, and is not worth saving.
    const doubted = result({ kind: 'doubtful-case', case: number, shape, isUnsaved: failed.save });
    return withCase({ ...failed, save: false }, { number, certain }, doubted);
  }
  const located = result(
    found.verdict === verdict
      ? { kind: 'fails-alone', case: number, verdict }
      : { kind: 'times-add-up', case: number, ms: found.ms },
  );
  return withCase(failed, { number, certain }, located);
}
