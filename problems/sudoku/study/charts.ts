import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import { median, quantile, sum } from 'simple-statistics';
import type { Tally } from './tally.ts';

const BLUE = '#2f6fb3';
const ORANGE = '#d9822b';
const STYLE = `
  body { font: 16px/1.4 system-ui, sans-serif; max-width: 760px; margin: 2em auto; padding: 0 1em; color: #222; background: #fff }
  h1 { overflow-wrap: anywhere } figure { margin: 2.5em 0 } h2 { margin: 0 } h3 { margin: .3em 0 1em; font: inherit }
  figure svg, figure span { font-size: 13px }`;

const figure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 2 });
const count = (value: number): string => value.toLocaleString('en');
/** Leaves the ticks between whole numbers unlabelled. */
const wholeTick = (value: number): string => (Number.isInteger(value) ? count(value) : '');

function timeByUnknowns(tally: Tally): Plot.PlotOptions {
  const groups = [...tally.microsecondsByUnknowns]
    .sort(([a], [b]) => a - b)
    .map(([unknowns, { items }]) => ({
      unknowns,
      puzzles: items.length,
      low: quantile(items, 0.1),
      middle: median(items),
      high: quantile(items, 0.9),
    }));
  // The rarest counts lie at the ends, and a median of one or two puzzles says little.
  const most = Math.max(...groups.map(({ puzzles }) => puzzles));
  const common = groups.filter(({ puzzles }) => puzzles >= most / 20);
  const ends = common.filter((_, index) => index === 0 || index === common.length - 1);
  const medians = ends
    .map(({ unknowns, middle }) => `${figure(middle)} µs with ${unknowns} unknowns`)
    .join(' and ');
  return {
    title: 'How does the time depend on the unknowns?',
    subtitle: `The median is ${medians}. Each bar spans the middle 80% of the puzzles.`,
    x: { label: 'unknowns', inset: 20, tickFormat: wholeTick },
    y: { label: 'microseconds to solve', zero: true, nice: true, grid: true },
    marks: [
      Plot.ruleX(groups, {
        x: 'unknowns',
        y1: 'low',
        y2: 'high',
        stroke: BLUE,
        strokeOpacity: 0.3,
        strokeWidth: 8,
      }),
      Plot.lineY(groups, { x: 'unknowns', y: 'middle', stroke: BLUE }),
      Plot.dot(groups, { x: 'unknowns', y: 'middle', fill: BLUE, r: 4 }),
    ],
  };
}

function roundsNeeded(tally: Tally): Plot.PlotOptions {
  const kinds = ['solved by elimination', 'stuck after that many rounds'];
  const bars = [...tally.puzzlesByRounds].flatMap(([rounds, { finished, stuck }]) =>
    [finished, stuck].map((puzzles, kind) => ({ rounds, puzzles, kind: kinds[kind] })),
  );
  const solved = bars.filter(({ kind, puzzles }) => kind === kinds[0] && puzzles > 0);
  const total = sum(solved.map(({ puzzles }) => puzzles));
  const mean =
    total > 0
      ? `, in ${figure(sum(solved.map((bar) => bar.rounds * bar.puzzles)) / total)} rounds on average`
      : '';
  return {
    title: 'How many rounds do the puzzles need?',
    subtitle: `Row, column and box elimination alone solves ${count(total)} of ${count(tally.outcomes.unique)}${mean}.`,
    x: { label: 'rounds', interval: 1, tickFormat: wholeTick },
    y: { label: 'puzzles', nice: true, grid: true, tickFormat: wholeTick },
    color: { domain: kinds, range: [BLUE, ORANGE], legend: true },
    marks: [Plot.barY(bars, { x: 'rounds', y: 'puzzles', fill: 'kind' }), Plot.ruleY([0])],
  };
}

function solverAgainstPeople(tally: Tally): Plot.PlotOptions {
  const measured = tally.againstMeasured.count > 0;
  const { items, count: all } = measured ? tally.againstMeasured : tally.againstEstimate;
  const title = 'How does the solver compare with people?';
  if (items.length === 0) return { title, subtitle: 'Every grid was full already.' };
  const seconds = median(items.map((race) => race.seconds));
  const microseconds = median(items.map((race) => race.microseconds));
  return {
    title,
    subtitle:
      `At the median people take ${measured ? 'a measured' : 'an estimated'} ${figure(seconds)} seconds and the solver ` +
      `${figure(microseconds)} µs, which is ${figure(seconds / microseconds)} million times as fast. ` +
      `Each dot is a puzzle${all > items.length ? `, of ${count(items.length)} drawn at random` : ''}.`,
    x: {
      label: `${measured ? 'measured' : 'estimated'} seconds for a person`,
      type: 'log',
      inset: 10,
      grid: true,
      ticks: 5,
      tickFormat: ',',
    },
    y: { label: 'microseconds for the solver', type: 'log', inset: 10, grid: true, tickFormat: ',' },
    marks: [
      Plot.dot(items, {
        x: 'seconds',
        y: 'microseconds',
        fill: BLUE,
        fillOpacity: items.length > 200 ? 0.35 : 0.8,
      }),
    ],
  };
}

/** A page that needs no scripts and no other files. */
export function chartsPage(fileName: string, tally: Tally): string {
  const { document } = parseHTML(
    `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <title>Sudoku study</title><style>${STYLE}</style></head><body></body></html>`,
  );
  const element = (tag: string, textContent: string) =>
    Object.assign(document.createElement(tag), { textContent });
  const shown = `${count(tally.outcomes.unique)} of ${count(tally.puzzles)}`;
  document.body.append(
    element('h1', fileName),
    element('p', `Puzzles with exactly one solution, which the charts show: ${shown}.`),
  );
  const layout = {
    document,
    width: 760,
    height: 380,
    marginLeft: 64,
    marginTop: 30,
    marginBottom: 42,
  };
  for (const chart of tally.outcomes.unique > 0 ? [timeByUnknowns, roundsNeeded, solverAgainstPeople] : []) {
    document.body.append(Plot.plot({ ...layout, ...chart(tally) }));
  }
  return document.toString();
}
