import { openPage, picturesOf, showInPager, showProblem } from '../../flows/show.ts';
import { sheetJson, sheetLines } from '../../report/terminal/problem-sheet.ts';
import { defineCommand } from '../command.ts';
import { EXIT } from '../exit-codes.ts';
import { printJson, screenFor } from '../output.ts';
import { checkReportFiles, writeReport } from '../report-files.ts';
import { jsonFlag } from '../shared-flags.ts';

export const command = defineCommand({
  usage: '[problem]',
  flags: {
    analysis: { kind: 'switch', describe: 'Print the editorial instead' },
    html: { kind: 'value', describe: 'Write it to this file, as one page with its pictures and formulas' },
    open: { kind: 'switch', describe: 'Open that page in your browser' },
    ...jsonFlag,
  },
  examples: [
    ['show sudoku', 'The statement, with limits, points and samples'],
    ['show foregone_solution --open', 'In the browser, with its pictures'],
    ['show foregone_solution --analysis', "Google's editorial of a downloaded problem"],
  ],
  async run({ positionals, flags }) {
    const { analysis, html, open, json } = flags;
    checkReportFiles({ html });
    const sheet = await showProblem({ targets: positionals, analysis });
    if (html !== undefined || open) {
      const { statementPage } = await import('../../report/html/statement-page.tsx');
      const page = statementPage(sheet, picturesOf(sheet));
      if (html !== undefined) writeReport('html', html, page);
      if (open) await openPage(sheet, page);
    } else if (!json) {
      const screen = screenFor(false);
      const lines = sheetLines(screen, sheet);
      const isLong = screen.isLive && lines.length >= process.stdout.rows;
      if (!isLong || !(await showInPager(`${lines.join('\n')}\n`))) screen.print(...lines);
    }
    if (json) printJson(sheetJson(sheet));
    return EXIT.accepted;
  },
});
