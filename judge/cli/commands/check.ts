import { check } from '../../flows/check.ts';
import { toleranceWarning } from '../../model/tolerance.ts';
import { hintsOf } from '../../report/diagnostics.ts';
import { differenceJson } from '../../report/json.ts';
import { checkerLines, describeCases, hintLines } from '../../report/terminal/details.ts';
import { indented } from '../../report/terminal/screen.ts';
import { defineCommand } from '../command.ts';
import { EXIT } from '../exit-codes.ts';
import { printJson, screenFor } from '../output.ts';
import { jsonFlag, toleranceFlag } from '../shared-flags.ts';
import { tolerance } from '../values.ts';

export const command = defineCommand({
  words: '<expected> <actual>',
  flags: { ...toleranceFlag, ...jsonFlag },
  examples: [
    ['check large.out mine.txt', 'Compare case by case'],
    ['check large.out - --tolerance 1e-6', 'Compare stdin, allowing an error in decimals'],
  ],
  async run({ words: [expected = '', actual = ''], flags, signal }) {
    const allowed = tolerance(flags.tolerance);
    const warning = toleranceWarning(allowed);
    if (warning) screenFor(flags.json).show({ type: 'note', text: warning });
    const checkerResult = await check(expected, actual, allowed, signal);
    const { message, cases = null, differences, diagnostics } = checkerResult;
    const hints = diagnostics && hintsOf(checkerResult);
    const verdict = checkerResult.outcome === 'accepted' ? 'AC' : 'WA';
    if (flags.json)
      printJson({ verdict, message, cases, differences: differences?.map(differenceJson), hints });
    else {
      const screen = screenFor(false);
      const details = [...checkerLines(checkerResult, screen.colors), ...hintLines(hints, screen.colors)];
      screen.print(
        `${screen.verdict(verdict)} ${cases ? describeCases(cases) : ''}`.trimEnd(),
        ...indented(4, details),
      );
    }
    return verdict === 'AC' ? EXIT.accepted : EXIT.failed;
  },
});
