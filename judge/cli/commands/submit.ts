import { submit } from '../../flows/practice/practice.ts';
import { roundJson, submissionJson, submissionResult } from '../../report/round.ts';
import { scoreLine, submissionLines } from '../../report/terminal/round-report.ts';
import { defineCommand } from '../command.ts';
import { exitCodeOf } from '../exit-codes.ts';
import { printJson, screenFor } from '../output.ts';
import { buildFlags, jsonFlag, readSharedFlags, sessionFlags } from '../shared-flags.ts';

export const command = defineCommand({
  usage: '<source>',
  flags: {
    problem: { kind: 'value', describe: "The problem's letter, where the file is not named after it" },
    lang: buildFlags.lang,
    ...sessionFlags,
    ...jsonFlag,
  },
  examples: [
    ['submit a.cpp', 'Submit for problem A of the round in this folder'],
    ['submit Main.java --problem b', 'A file of another name'],
  ],
  async run({ positionals: [source = ''], flags, signal }) {
    const screen = screenFor(flags.json);
    const request = { source, problem: flags.problem, ...readSharedFlags(flags, signal) };
    const { number, standing } = await submit(request, screen.show);
    const submitted = standing.submissions.filter((submission) => submission.number === number);
    if (flags.json)
      printJson({ results: submitted.map((it) => submissionJson(standing, it)), round: roundJson(standing) });
    else
      screen.print(
        ...submitted.flatMap((it) => submissionLines(screen, it, true)),
        scoreLine(screen, standing),
      );
    return exitCodeOf(submitted.map((it) => submissionResult(standing, it)));
  },
});
