import type { Sample, SlowCases, SolutionTiming, Timing } from '../../model/timing.ts';
import { counted, formatDuration, formatMemory, formatTimeLimit } from '../../model/wording.ts';
import { escapeLine } from '../escape.ts';
import { shortNamer } from '../short-names.ts';
import { columnWidths } from '../terminal/screen.ts';
import {
  describeGrowth,
  describeProjection,
  describeRatio,
  formatFactor,
  INTERVAL,
  whyUnranked,
} from './phrases.ts';

// What the terminal, Markdown and the page all say of a timing. Every text here is safe for a terminal.

export interface Section {
  topic: 'ranking' | 'tests' | 'baseline' | 'cases' | 'growth';
  title: string;
  head: string[];
  rows: string[][];
  /** The columns that hold figures, which line up on the right. */
  figures: number[];
  remarks: string[];
}

type Namer = (solution: string) => string;

const UNKNOWN = '–';

const CASE_METHODS: Record<SlowCases['method'], string> = {
  calls: 'Each time is of the call alone.',
  each: 'Each case ran alone, so its time includes the start-up.',
  search: 'Not every case ran alone, so a slower one may have been missed. The times include the start-up.',
};

export function namerOf({ solutions }: Timing): Namer {
  const shorten = shortNamer(solutions.map(({ check }) => check.solution));
  return (solution) => escapeLine(shorten(solution));
}

function sampleCells({ medianMs, spread }: Sample): string[] {
  return [formatDuration(medianMs), `±${(100 * spread).toFixed(spread < 0.1 ? 1 : 0)}%`];
}

function ranking({ solutions }: Timing, nameOf: Namer): Section {
  const ranked = solutions.filter(({ rank }) => rank !== null);
  const testCount = ranked[0]?.tests.length ?? 0;
  const isCompared = ranked.length > 1;
  const isTied = ranked.filter(({ rank }) => rank === 1).length > 1;
  const row = ({ check, rank, total, startupMs, versusFastest }: SolutionTiming) => [
    `${rank}`,
    nameOf(check.solution),
    ...(total ? sampleCells(total) : []),
    startupMs === null ? UNKNOWN : `${testCount > 1 ? `${testCount} × ` : ''}${formatDuration(startupMs)}`,
    ...(isCompared ? [versusFastest ? describeRatio(versusFastest) : isTied ? '' : 'fastest'] : []),
  ];
  return {
    topic: 'ranking',
    title: testCount > 1 ? `The ${testCount} tests together` : 'Ranking',
    head: [
      '#',
      'solution',
      'median',
      'spread',
      'start-up',
      ...(isCompared ? [`against the first (${INTERVAL})`] : []),
    ],
    rows: ranked.map(row),
    figures: [2, 3, 4],
    remarks: solutions
      .filter(({ rank }) => rank === null)
      .map(
        ({ check }) =>
          `${check.verdict} ${nameOf(check.solution)} is not ranked: ${escapeLine(whyUnranked(check))}`,
      ),
  };
}

function eachTest({ solutions }: Timing, nameOf: Namer): Section {
  const rows = (solutions[0]?.tests ?? []).flatMap((_, index) =>
    solutions.flatMap(({ check, tests }) => {
      const test = tests[index];
      if (!test) return [];
      const { name, minMs, maxMs, memoryMb, headroom, timeLimitMs, outliers } = test;
      return [
        [
          escapeLine(name),
          nameOf(check.solution),
          ...sampleCells(test),
          formatDuration(minMs),
          formatDuration(maxMs),
          memoryMb === null ? UNKNOWN : formatMemory(memoryMb),
          `${formatFactor(headroom)}× under ${formatTimeLimit(timeLimitMs)}`,
          outliers.length > 0 ? counted(outliers.length, 'outlier') : '',
        ],
      ];
    }),
  );
  const head = ['test', 'solution', 'median', 'spread', 'min', 'max', 'memory', 'headroom', ''];
  return { topic: 'tests', title: 'Each test', head, rows, figures: [2, 3, 4, 5, 6, 7], remarks: [] };
}

function sinceBaseline({ solutions, baseline }: Timing, nameOf: Namer): Section {
  return {
    topic: 'baseline',
    title: `Against ${baseline?.name}, saved ${baseline?.savedAt.slice(0, 10)}`,
    head: ['solution', 'saved solution', `now (${INTERVAL})`],
    rows: solutions.flatMap(({ check, versusBaseline: ratio }) =>
      ratio ? [[nameOf(check.solution), nameOf(ratio.against), describeRatio(ratio)]] : [],
    ),
    figures: [],
    remarks: [],
  };
}

function slowestCases({ test, total, method, typicalMs, slowest }: SlowCases, solution: string): Section {
  const hasInputs = method !== 'calls';
  return {
    topic: 'cases',
    title: `${solution}: the slowest of ${counted(total, 'case')} in ${escapeLine(test)}`,
    head: ['case', 'time', ...(hasInputs ? ['input'] : [])],
    rows: slowest.map(({ number, ms, failure, preview }) => [
      `#${number}`,
      failure ? `${failure} after ${formatDuration(ms)}` : formatDuration(ms),
      ...(hasInputs ? [escapeLine(preview ?? '')] : []),
    ]),
    figures: [0, 1],
    remarks: [
      CASE_METHODS[method] +
        (typicalMs === null ? '' : ` The median case takes ${formatDuration(typicalMs)}.`),
    ],
  };
}

function growth({ solutions }: Timing, nameOf: Namer): Section {
  const scaled = solutions.flatMap(({ check, scaling }) =>
    scaling ? { ...scaling, name: nameOf(check.solution) } : [],
  );
  const lacksTarget = scaled.some(({ growth, projection }) => growth && !projection);
  return {
    topic: 'growth',
    title: 'Growth with the size n',
    head: ['solution', 'sizes run', 'growth'],
    rows: scaled.map((scaling) => {
      const { name, points } = scaling;
      return [
        name,
        points[0] ? `${points[0].size} to ${points.at(-1)?.size}` : 'none',
        describeGrowth(scaling),
      ];
    }),
    figures: [],
    remarks: [
      ...scaled.flatMap(({ name, projection, timeLimitMs }) =>
        projection ? `${name} ${describeProjection(projection, timeLimitMs)}` : [],
      ),
      ...(lacksTarget ? ['For a projection, state sizes.max in problem.yaml or give --max-size.'] : []),
    ],
  };
}

export function timingSections(timing: Timing): Section[] {
  const nameOf = namerOf(timing);
  return [
    ranking(timing, nameOf),
    sinceBaseline(timing, nameOf),
    eachTest(timing, nameOf),
    ...timing.solutions.flatMap(({ check, slowCases }) =>
      slowCases ? slowestCases(slowCases, nameOf(check.solution)) : [],
    ),
    growth(timing, nameOf),
  ].filter(({ rows, remarks }) => rows.length + remarks.length > 0);
}

/** The head and the rows, each cell padded to its column's width. */
export function paddedRows({ head, rows, figures }: Pick<Section, 'head' | 'rows' | 'figures'>): string[][] {
  const all = [head, ...rows];
  const widths = columnWidths(all);
  return all.map((row) =>
    row.map((cell, column) => cell[figures.includes(column) ? 'padStart' : 'padEnd'](widths[column] ?? 0)),
  );
}
