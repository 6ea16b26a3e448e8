import { appendFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { SingleBar } from 'cli-progress';
import { stringify } from 'csv-stringify/sync';
import { demand } from '../../_kit/input.ts';
import { examine, warmUp } from './findings.ts';
import { readRows } from './rows.ts';
import { Tally } from './tally.ts';

export const TABLE = 'puzzles.csv';
export const CHARTS = 'charts.html';

/** Streams the puzzles of `file` into a table and a page of charts in `folder`. Bad rows go to stderr. */
export async function study(file: string, folder: string): Promise<Tally> {
  const tally = new Tally();
  // The bar draws itself only on a terminal. With `linewrap` it changes none of the terminal's settings.
  const bar = new SingleBar({
    format: '{bar} {percentage}%  {puzzles} puzzles, {eta} s left',
    barsize: 30,
    etaBuffer: 100,
    linewrap: true,
    clearOnComplete: true,
    forceRedraw: true,
  });
  const overBar = process.stderr.isTTY ? '\r\x1b[K' : '';
  bar.start(statSync(file).size, 0, { puzzles: 0 });
  process.once('exit', () => bar.stop());
  try {
    for await (const { rows, bad, bytes } of readRows(file)) {
      for (const { line, cause } of bad) console.error(`${overBar}${file}:${line}: ${cause}`);
      tally.badRows += bad.length;
      const first = tally.puzzles === 0;
      if (first) warmUp(rows);
      const findings = examine(rows);
      for (const finding of findings) tally.add(finding);
      const table = stringify(findings, {
        header: first && rows.length > 0,
        cast: { boolean: (value) => (value ? 'yes' : 'no') },
      });
      appendFileSync(join(folder, TABLE), table);
      bar.update(bytes, { puzzles: tally.puzzles.toLocaleString('en') });
    }
  } finally {
    bar.stop();
  }
  demand(
    tally.puzzles > 0,
    `${file} holds no puzzle. Give a CSV or a text file with the 81 cells of a puzzle on each line.`,
  );
  const { chartsPage } = await import('./charts.ts');
  writeFileSync(join(folder, CHARTS), chartsPage(basename(file), tally));
  return tally;
}
