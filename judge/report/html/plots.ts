import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import type { Scaling, TestTiming } from '../../model/timing.ts';
import { clip, formatDuration, formatTimeLimit } from '../../model/wording.ts';
import { formatRoughly } from '../timing/phrases.ts';

// Each gives an SVG as markup. Colours are the page's variables, so that they follow its theme.

/** Narrow enough to stay legible on a phone, where it is scaled down. */
const WIDTH = 400;
const ROW_HEIGHT = 46;
const JITTER = 5;
/** A projection may run to centuries, which would press the measured points flat. */
const SHOWN_OVER_LIMIT = 1000;

function draw(ariaLabel: string, options: Plot.PlotOptions): string {
  const { document } = parseHTML('<html></html>');
  return String(Plot.plot({ document, width: WIDTH, ariaLabel, ...options }));
}

/** A row for each solution with a dot for each run. A bar marks the median and a cross an outlier. */
export function distributionPlot(rows: { name: string; test: TestTiming }[]): string {
  const medians = rows.map(({ name, test }, row) => ({ row, ms: test.medianMs, name: clip(name, 40) }));
  const runs = rows.flatMap(({ test }, row) =>
    test.runsMs.map((ms, index) => ({ row, ms, index, isOutlier: test.outliers.includes(index) })),
  );
  // Equal times would hide each other, so the dots are spread over a few heights.
  const place = {
    x: 'ms',
    y: ({ row, index }: (typeof runs)[number]) => row + ((index % JITTER) - 2) * 0.05,
  };
  return draw('The time of each run', {
    height: rows.length * ROW_HEIGHT + 36,
    marginTop: 4,
    marginLeft: 20,
    marginRight: 24,
    x: { label: null, zero: true, nice: true, ticks: 4, grid: true, tickFormat: formatTimeLimit },
    y: { axis: null, domain: [rows.length - 0.6, -0.7] },
    marks: [
      Plot.text(medians, {
        y: 'row',
        text: ({ name, ms }) => `${name}, ${formatDuration(ms)}`,
        frameAnchor: 'left',
        dx: 4,
        dy: -19,
      }),
      Plot.dot(runs, {
        ...place,
        filter: (run) => !run.isOutlier,
        r: 3,
        fill: 'var(--calm)',
        fillOpacity: 0.5,
      }),
      Plot.dot(runs, { ...place, filter: 'isOutlier', r: 3.5, symbol: 'times', stroke: 'var(--unsure)' }),
      Plot.ruleX(medians, {
        x: 'ms',
        y1: ({ row }) => row - 0.2,
        y2: ({ row }) => row + 0.2,
        strokeWidth: 2,
      }),
    ],
  });
}

/** A few round values within the range, for a logarithmic axis. */
function logTicks(values: number[]): number[] {
  const [least, most] = [Math.log10(Math.min(...values)), Math.log10(Math.max(...values))];
  const [from, to] = [Math.floor(least), Math.ceil(most)];
  const step = Math.max(1, Math.ceil((to - from) / 6));
  const powers = Array.from(
    { length: Math.floor((to - from) / step) + 1 },
    (_, index) => 10 ** (from + index * step),
  );
  const ticks = most - least < 2 ? powers.flatMap((power) => [power, 2 * power, 5 * power]) : powers;
  return ticks.filter((tick) => Math.log10(tick) >= least && Math.log10(tick) <= most);
}

/** Time against size on logarithmic axes: what was measured, the fit, its projection, and the limit. */
export function scalingPlot({ points, growth, projection, timeLimitMs }: Scaling): string {
  const curve = growth?.curve ?? [];
  const measuredTo = points.at(-1)?.size ?? 0;
  const projected = projection && !projection.isMeasured ? [{ size: projection.size, ...projection.ms }] : [];
  const times = [timeLimitMs, ...points.map(({ ms }) => ms), ...projected.map(({ high }) => high)];
  const range = [
    Math.min(...times) / 1.5,
    1.5 * Math.min(Math.max(...times), SHOWN_OVER_LIMIT * timeLimitMs),
  ];
  const sizes = [...points, ...projected].map(({ size }) => size);
  const line = { x: 'size', y: 'ms', stroke: 'var(--calm)', clip: true };
  const beyond = curve.slice(curve.findLastIndex(({ size }) => size <= measuredTo));
  return draw('Time against size', {
    height: 270,
    marginTop: 10,
    marginLeft: 58,
    marginBottom: 38,
    x: { type: 'log', label: 'size', inset: 10, grid: true, ticks: logTicks(sizes), tickFormat: '~s' },
    y: {
      type: 'log',
      label: null,
      domain: range,
      grid: true,
      ticks: logTicks(range),
      tickFormat: formatRoughly,
    },
    marks: [
      Plot.ruleY([timeLimitMs], { stroke: 'var(--bad)' }),
      Plot.text([timeLimitMs], {
        y: (ms) => ms,
        text: (ms) => `limit ${formatTimeLimit(ms)}`,
        frameAnchor: 'left',
        fill: 'var(--bad)',
        dx: 6,
        dy: -8,
      }),
      Plot.line(curve, { ...line, filter: ({ size }) => size <= measuredTo }),
      Plot.line(beyond, { ...line, strokeDasharray: '4 4' }),
      Plot.dot(points, { x: 'size', y: 'ms', r: 3.5, fill: 'var(--calm)' }),
      Plot.ruleX(projected, { x: 'size', y1: 'low', y2: 'high', strokeWidth: 2, marker: 'tick', clip: true }),
      Plot.dot(projected, {
        x: 'size',
        y: 'value',
        r: 4,
        fill: 'var(--card)',
        stroke: 'currentColor',
        clip: true,
      }),
    ],
  });
}
