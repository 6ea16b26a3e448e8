import { showProblem } from '../../flows/show.ts';
import { printSheet, sheetJson } from '../../report/terminal/problem-sheet.ts';
import { defineCommand } from '../command.ts';
import { EXIT } from '../exit-codes.ts';
import { printJson, screenFor } from '../output.ts';
import { jsonFlag } from '../shared-flags.ts';

export const command = defineCommand({
  usage: '[problem]',
  flags: {
    analysis: { kind: 'switch', describe: 'Print the editorial instead' },
    ...jsonFlag,
  },
  examples: [
    ['show sudoku', 'The statement, with limits, points and samples'],
    ['show foregone_solution --analysis', "Google's editorial of a downloaded problem"],
  ],
  async run({ positionals, flags }) {
    const sheet = await showProblem({ targets: positionals, analysis: flags.analysis });
    if (flags.json) printJson(sheetJson(sheet));
    else printSheet(screenFor(false), sheet);
    return EXIT.accepted;
  },
});
