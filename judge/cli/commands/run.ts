import { run } from '../../flows/run.ts';
import { resultsJson } from '../../report/json.ts';
import { runReporter } from '../../report/terminal/run-report.ts';
import { defineCommand } from '../command.ts';
import { exitCodeOf } from '../exit-codes.ts';
import { printJson, screenFor } from '../output.ts';
import {
  jsonFlag,
  judgingFlags,
  limitFlags,
  readJudgingFlags,
  readLimitFlags,
  readSessionFlags,
  readSolutionFlags,
  sessionFlags,
  setFlag,
  solutionFlags,
} from '../shared-flags.ts';

export const command = defineCommand({
  words: '[problem] [solution..]',
  flags: {
    ...setFlag,
    ...limitFlags,
    ...judgingFlags,
    ...solutionFlags,
    ...sessionFlags,
    stderr: { kind: 'switch', describe: "Show every test's stderr, clipped" },
    ...jsonFlag,
  },
  examples: [
    ['run a.cpp', 'Judge a.cpp on the tests in this folder'],
    ['run B-large.in b.py -t 4', 'One input, with B-large.out beside it'],
  ],
  async run({ words, flags, signal }) {
    const screen = screenFor(flags.json);
    const reporter = runReporter(screen, flags.stderr);
    const request = {
      targets: words,
      sets: flags.set,
      ...readLimitFlags(flags),
      ...readJudgingFlags(flags),
      ...readSolutionFlags(flags),
      ...readSessionFlags(flags, signal),
    };
    const results = await run(request, (event) => {
      if (!flags.json || event.type === 'note') reporter.show(event);
    }).finally(reporter.stop);
    if (flags.json) printJson(resultsJson(results));
    return exitCodeOf(results);
  },
});
