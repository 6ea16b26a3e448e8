import { newProblem } from '../../flows/new/new.ts';
import { newProblemJson } from '../../report/documents.ts';
import { printNewProblem } from '../../report/terminal/new-report.ts';
import { defineCommand } from '../command.ts';
import { EXIT } from '../exit-codes.ts';
import { printJson, screenFor } from '../output.ts';
import { jsonFlag } from '../shared-flags.ts';

export const command = defineCommand({
  usage: '<slug>',
  flags: {
    lang: { kind: 'value', describe: "The template's language or extension (default: typescript)" },
    own: { kind: 'switch', describe: "Make a problem of your own, though Google's archive has that name" },
    kata: { kind: 'switch', describe: 'Start a kata: a folder with a solution and its test file' },
    ...jsonFlag,
  },
  examples: [
    ['new my-problem', 'A problem with a TypeScript template'],
    ['new "Train Timetable" --lang cpp', "Start on a problem of Google's archive, once you have it"],
    ['new multiply --kata --lang py', 'A kata in Python'],
  ],
  async run({ positionals: [name = ''], flags }) {
    const problem = await newProblem({ name, language: flags.lang, own: flags.own, kata: flags.kata });
    if (flags.json) printJson({ problem: newProblemJson(problem) });
    else printNewProblem(screenFor(false), problem);
    return EXIT.accepted;
  },
});
