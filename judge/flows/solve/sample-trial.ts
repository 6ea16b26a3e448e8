import { batchesOf } from '../../cases/batches.ts';
import { type SplitTest, trySplit } from '../../cases/case-test.ts';
import { inPlace, type Marking, markingOf } from '../../cases/whole-output.ts';
import type { Session } from '../../engine/session.ts';
import { shownPath } from '../../files/places.ts';
import { UsageError } from '../../model/errors.ts';
import type { Plan } from './plan.ts';
import { runForText, runRange } from './runs.ts';

/** More parts test more boundaries between cases, which only a quick program can afford. */
const QUICK = { parts: 8, ms: 50 };
/** A sample that takes longer is given up, as it would cost what the split is to gain. */
const SAMPLE_LIMIT_MS = 20_000;

export interface SampleTrial {
  marking: Marking;
  /** What the solution prints for the sample. */
  text: string;
  /** What each further run costs. */
  startMs: number;
}

function findSample({ scratch }: Session, { problem, test, samples }: Plan): SplitTest | undefined {
  const limits = { ...test.limits, timeMs: SAMPLE_LIMIT_MS };
  for (const sample of samples) {
    try {
      const whole = trySplit(scratch, problem, { ...test, ...sample, limits });
      if (typeof whole !== 'string' && whole.split.count > 1) return whole;
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
    }
  }
  return undefined;
}

/** Runs the sample whole and in parts. A text says why that does not show a split to be safe. */
export async function trySample(session: Session, plan: Plan): Promise<SampleTrial | string> {
  const sample = findSample(session, plan);
  if (!sample) return 'No sample with several cases lies beside the input, to try a split on.';
  const [program, name, { count }] = [plan.solution.source, shownPath(sample.input), sample.split];
  const { text, result } = await runForText(session, { program, test: { ...sample.test, answer: null } });
  if (text === undefined) return `The solution gets ${result.verdict} on ${name}.`;
  const marking = markingOf(text, count);
  const wholeMs = result.wallMs ?? 0;
  const batches = batchesOf(sample.split, [{ first: 1, last: count }], QUICK.parts);
  const half = Math.floor(count / 2);
  const ranges =
    wholeMs < QUICK.ms && batches.length > 1
      ? batches.sort((left, right) => left.first - right.first)
      : [
          { first: 1, last: half },
          { first: half + 1, last: count },
        ];
  let [joined, partsMs] = ['', 0];
  for (const range of ranges) {
    const part = await runRange(session, program, sample, range);
    if (part.text === undefined) return `The solution gets ${part.result.verdict} on a part of ${name}.`;
    joined += inPlace(part.text, marking, range);
    partsMs += part.result.wallMs ?? 0;
  }
  if (joined !== text)
    return `The output for ${name} changes when its cases run apart. Does state leak between cases?`;
  return { marking, text, startMs: Math.max(1, (partsMs - wholeMs) / (ranges.length - 1)) };
}
