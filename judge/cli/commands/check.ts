import { check } from '../../flows/check.ts';
import { toleranceWarning } from '../../model/judging.ts';
import { hintsOf } from '../../report/diagnostics.ts';
import { checkJson } from '../../report/documents.ts';
import { checkerLines, describeCases, hintLines } from '../../report/terminal/details.ts';
import { indented } from '../../report/terminal/screen.ts';
import { defineCommand } from '../command.ts';
import { EXIT } from '../exit-codes.ts';
import { printJson, screenFor } from '../output.ts';
import { comparisonFlags, jsonFlag, readSharedFlags } from '../shared-flags.ts';

export const command = defineCommand({
  usage: '<expected> <actual>',
  flags: { ...comparisonFlags, ...jsonFlag },
  examples: [
    ['check large.out mine.txt', 'Compare case by case'],
    ['check large.out - --tolerance 1e-6', 'Compare stdin, allowing an error in decimals'],
  ],
  async run({ positionals: [expected = '', actual = ''], flags, signal }) {
    const rules = readSharedFlags(flags, signal);
    const screen = screenFor(flags.json);
    const warning = toleranceWarning(rules.tolerance);
    if (warning) screen.show({ type: 'note', text: warning });
    const checkerResult = await check(expected, actual, rules, signal);
    const { cases } = checkerResult;
    const verdict = checkerResult.outcome === 'accepted' ? 'AC' : 'WA';
    if (flags.json) printJson(checkJson(checkerResult));
    else {
      const details = [
        ...checkerLines(checkerResult, screen.colors),
        ...hintLines(hintsOf(checkerResult), screen.colors),
      ];
      screen.print(
        `${screen.verdict(verdict)} ${cases ? describeCases(cases) : ''}`.trimEnd(),
        ...indented(4, details),
      );
    }
    return verdict === 'AC' ? EXIT.accepted : EXIT.failed;
  },
});
