import { rmSync } from 'node:fs';
import { guessNote, rangeTest, type SplitTest, trySplit } from '../cases/case-test.ts';
import type { CaseRange } from '../cases/extract.ts';
import { judgeTest } from '../engine/run-job.ts';
import { judgedMs, type TestResult, withHint } from '../model/result.ts';
import { formatDuration } from '../model/wording.ts';
import { type Inquiry, withCase } from './wrong-case.ts';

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
async function probeAll(
  { session, program, test }: Inquiry,
  whole: SplitTest,
  range: CaseRange,
  verdict: string,
): Promise<Probe[]> {
  const probes: Probe[] = [];
  const queue = groupsOf(range).values();
  const isOver = () =>
    probes.some((probe) => probe.verdict === verdict) ||
    (verdict === 'TLE' &&
      probes.reduce((sum, { ms }) => sum + ms, 0) > BUDGET_IN_LIMITS * Math.max(test.limits.timeMs, 1000));
  const work = async () => {
    for (const group of queue) {
      if (isOver()) return;
      session.emit({ type: 'progress', text: `running case #${group.first} of ${test.name} apart` });
      const part = rangeTest(session, whole, group);
      const result = await judgeTest(session, program, part);
      rmSync(part.input);
      probes.push({ ...group, verdict: result.verdict, ms: judgedMs(result) });
    }
  };
  await Promise.all(Array.from({ length: session.pool.slots }, work));
  return probes.sort((left, right) => left.first - right.first);
}

async function narrow(
  inquiry: Inquiry,
  whole: SplitTest,
  range: CaseRange,
  verdict: string,
): Promise<Probe | undefined> {
  const probes = await probeAll(inquiry, whole, range, verdict);
  const slowest = verdict === 'TLE' ? probes.toSorted((left, right) => right.ms - left.ms)[0] : undefined;
  const suspect = probes.find((probe) => probe.verdict === verdict) ?? slowest;
  return suspect && suspect.first < suspect.last ? narrow(inquiry, whole, suspect, verdict) : suspect;
}

export async function locateFailure(inquiry: Inquiry, failure: TestResult): Promise<TestResult> {
  const result = { ...failure, hints: failure.hints?.filter((hint) => !hint.includes('--locate')) };
  const whole = trySplit(inquiry.session, inquiry.problem, inquiry.test);
  if (typeof whole === 'string') return withHint(result, whole);
  const { verdict } = result;
  const found = await narrow(inquiry, whole, { first: 1, last: whole.split.count }, verdict);
  if (!found) {
    const cause = whole.split.certain
      ? 'State is probably leaking between cases: reset it for each one.'
      : 'The split of the input is a guess, though.';
    return withHint(result, `No case gets ${verdict} alone. ${cause}`);
  }
  const finding =
    found.verdict === verdict
      ? `Case #${found.first} gets ${verdict} alone.`
      : `No case that was run is too slow alone, so their times add up. The slowest is #${found.first}, with ${formatDuration(found.ms)}.`;
  if (whole.split.certain) return withCase(inquiry, whole, found.first, withHint(result, finding));
  // A wrong cut is a malformed input, which may well fail in the same way, and is not worth saving.
  const doubt = `Case #${found.first} may be at fault, or only cut out wrongly${inquiry.save ? ', so it is not saved' : ''}.`;
  const doubted = withHint(result, `${doubt} ${guessNote(inquiry.test.name, whole.split)}`);
  return withCase({ ...inquiry, save: false }, whole, found.first, doubted);
}
