import { once } from 'node:events';
import { extractCase } from '../../flows/case.ts';
import { defineCommand } from '../command.ts';
import { EXIT } from '../exit-codes.ts';
import { screenFor } from '../output.ts';
import { caseRange } from '../values.ts';

export const command = defineCommand({
  usage: '<input> <number>',
  flags: {},
  examples: [
    ['case large.in 57', 'Print case 57 as an input with one case'],
    ['case large.in 57 | judge exec a.cpp', 'Run a.cpp on it'],
  ],
  async run({ positionals: [input = '', number = ''], signal }) {
    const chunks = await extractCase(input, caseRange('judge case', number), screenFor(true).show);
    for (const chunk of chunks)
      if (!process.stdout.write(chunk)) await once(process.stdout, 'drain', { signal });
    return EXIT.accepted;
  },
});
