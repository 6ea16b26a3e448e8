import { listProblems } from '../../flows/list.ts';
import { printProblems } from '../../report/terminal/problem-list.ts';
import { defineCommand } from '../command.ts';
import { EXIT } from '../exit-codes.ts';
import { screenFor } from '../output.ts';

export const command = defineCommand({
  words: '',
  flags: {},
  examples: [['list', 'The problems of this workspace']],
  async run() {
    printProblems(screenFor(false), await listProblems());
    return EXIT.accepted;
  },
});
