import { bundle } from '../../flows/bundle.ts';
import { resultsJson } from '../../report/json.ts';
import { bundleLine } from '../../report/terminal/bundle-report.ts';
import { RunReport } from '../../report/terminal/run-report.ts';
import { defineCommand } from '../command.ts';
import { EXIT, exitCodeOf } from '../exit-codes.ts';
import { printJson, screenFor } from '../output.ts';
import * as shared from '../shared-flags.ts';

const { debug, ...buildFlags } = shared.buildFlags;

export const command = defineCommand({
  usage: '<source>',
  flags: {
    output: { kind: 'value', alias: 'o', describe: 'Write it to this file (default: stdout)' },
    'skip-tests': { kind: 'switch', describe: 'Only check that it builds alone' },
    ...buildFlags,
    ...shared.limitFlags,
    ...shared.judgingFlags,
    ...shared.jsonFlag,
  },
  examples: [
    ['bundle a.cpp -o submit.cpp', 'a.cpp with the headers of yours that it includes'],
    ['bundle a.py | xclip -selection clipboard', 'a.py with its modules, ready to paste'],
  ],
  async run({ positionals: [source = ''], flags, signal }) {
    const screen = screenFor(flags.json || flags.output === undefined);
    const reporter = new RunReport(screen);
    const request = { source, output: flags.output, skipTests: flags['skip-tests'] };
    const made = await bundle({ ...request, ...shared.readSharedFlags(flags, signal) }, (event) => {
      // With no tests, that it builds is all there is to say.
      const isEmpty =
        event.type === 'result' && event.result.tests.length === 0 && event.result.message === null;
      if (event.type === 'note' || !(flags.json || isEmpty)) reporter.show(event);
    }).finally(() => reporter.stop());
    const { result, text, file } = made;
    if (flags.json) printJson({ ...resultsJson([result]), bundle: text === null ? null : { file, text } });
    else {
      screen.print(bundleLine(made));
      if (text !== null && file === null) process.stdout.write(text);
    }
    return text === null ? exitCodeOf([result]) : EXIT.accepted;
  },
});
