import { median } from 'simple-statistics';
import { type CaseRange, caseChunks, readCase } from '../../cases/extract.ts';
import type { Split } from '../../cases/split.ts';
import { splitTest, whyUnsplit } from '../../cases/split-test.ts';
import { writeContent } from '../../files/atomic.ts';
import type { LimitedTest, Problem } from '../../model/problem.ts';
import type { ProgramSource } from '../../model/program.ts';
import type { TestResult } from '../../model/result.ts';
import type { SlowCase, SlowCases } from '../../model/timing.ts';
import { isFailure, type Verdict } from '../../model/verdict.ts';
import type { Stopwatch } from './stopwatch.ts';

const SHOWN = 5;
/** A file with more cases is searched: by this many blocks, and then by parts of the slowest blocks. */
const BLOCKS = 100;
const PARTS = 10;
const RETIMINGS = 2;
const PREVIEW_BYTES = 40;

interface TimedRange extends CaseRange {
  ms: number;
  failure: Verdict | null;
}

type RangeTimer = (range: CaseRange) => Promise<TimedRange>;

function slowest<Timed extends { ms: number }>(all: Timed[], count = SHOWN): Timed[] {
  return all.toSorted((left, right) => right.ms - left.ms).slice(0, count);
}

function divide({ first, last }: CaseRange, most: number): CaseRange[] {
  const length = last - first + 1;
  const parts = Math.min(most, length);
  const start = (part: number) => first + Math.floor((part * length) / parts);
  return Array.from({ length: parts }, (_, part) => ({ first: start(part), last: start(part + 1) - 1 }));
}

/** Ranges that run out of time cannot be told apart, so a few of them are enough. */
async function timeAll(ranges: CaseRange[], timeRange: RangeTimer): Promise<TimedRange[]> {
  const timed: TimedRange[] = [];
  for (const range of ranges) {
    timed.push(await timeRange(range));
    if (timed.filter(({ failure }) => failure === 'TLE').length === SHOWN) break;
  }
  return timed;
}

/** The slowest of many single runs are partly the unluckiest, so the leaders run again. */
async function confirmLeaders(timed: TimedRange[], timeRange: RangeTimer): Promise<TimedRange[]> {
  const confirmed: TimedRange[] = [];
  for (const range of slowest(timed, 2 * SHOWN)) {
    const times = [range.ms];
    while (!range.failure && times.length <= RETIMINGS) times.push((await timeRange(range)).ms);
    confirmed.push({ ...range, ms: median(times) });
  }
  return slowest(confirmed);
}

export async function searchCases(count: number, timeRange: RangeTimer) {
  let timed = await timeAll(divide({ first: 1, last: count }, BLOCKS), timeRange);
  const method: SlowCases['method'] = timed.length === count ? 'each' : 'search';
  while (timed.some(({ first, last }) => first < last)) {
    const parts = slowest(timed).flatMap((range) => divide(range, PARTS));
    timed = await timeAll(parts, timeRange);
  }
  const typicalMs = method === 'each' ? median(timed.map(({ ms }) => ms)) : null;
  return { method, typicalMs, leaders: await confirmLeaders(timed, timeRange) };
}

function previewOf(input: string, split: Split, number: number): string {
  const { text, truncated } = readCase(input, split, number, PREVIEW_BYTES);
  return text.trim().replace(/\s*\n\s*/g, ' / ') + (truncated ? '…' : '');
}

/** A kata's driver has timed each call already. */
function slowCalls(test: string, runs: number[][]): SlowCases {
  const calls = (runs[0] ?? []).map(
    (_, index): SlowCase => ({
      number: index + 1,
      ms: median(runs.flatMap((callMs) => callMs[index] ?? [])),
      failure: null,
      preview: null,
    }),
  );
  return {
    test,
    total: calls.length,
    method: 'calls',
    typicalMs: median(calls.map(({ ms }) => ms)),
    slowest: slowest(calls),
  };
}

/** `results` are the program's finished runs on the test. A text says why the cases cannot be timed. */
export async function findSlowCases(
  watch: Stopwatch,
  problem: Problem,
  { program, test, results }: { program: ProgramSource; test: LimitedTest; results: TestResult[] },
): Promise<SlowCases | string> {
  const calls = results.flatMap(({ callMs }) => (callMs?.length ? [callMs] : []));
  if (calls.length > 0) return slowCalls(test.name, calls);
  if (test.task.judging.kind === 'interact')
    return `${test.name} is interactive, so its cases cannot be run alone.`;

  const { session } = watch;
  const input = session.scratch.fileOf(test.input);
  const split = splitTest(problem, {
    input,
    answer: test.answer === null ? null : session.scratch.fileOf(test.answer),
  });
  if (split.kind !== 'split') return whyUnsplit(test.name, split);
  if (split.count === 0) return `${test.name} has no cases.`;
  if (!split.certain) {
    const text = `${test.name} is split by a guess, "${split.shape}". If that is wrong, state "cases:" in problem.yaml.`;
    session.emit({ type: 'note', text });
  }
  const part = session.scratch.path('cases');
  const { leaders, ...found } = await searchCases(split.count, async (range) => {
    watch.say(`timing case #${range.first} of ${split.count} in ${test.name}`);
    writeContent(part, { chunks: caseChunks(input, split, range) });
    const { ms, result } = await watch.time(program, { ...test, input: part, answer: null });
    return { ...range, ms, failure: isFailure(result.verdict) ? result.verdict : null };
  });
  const describe = ({ first, ms, failure }: TimedRange): SlowCase => ({
    number: first,
    ms,
    failure,
    preview: previewOf(input, split, first),
  });
  return { test: test.name, total: split.count, ...found, slowest: leaders.map(describe) };
}
