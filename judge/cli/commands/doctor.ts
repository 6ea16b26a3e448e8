import { doctor } from '../../flows/doctor.ts';
import { healthJson } from '../../report/documents.ts';
import { printHealth } from '../../report/terminal/health-report.ts';
import { defineCommand } from '../command.ts';
import { EXIT } from '../exit-codes.ts';
import { printJson, screenFor } from '../output.ts';
import { jsonFlag } from '../shared-flags.ts';

export const command = defineCommand({
  usage: '',
  flags: jsonFlag,
  examples: [['doctor', 'What works here, and how to install the rest']],
  async run({ flags }) {
    const health = await doctor();
    if (flags.json) printJson(healthJson(health));
    else printHealth(screenFor(false), health);
    return EXIT.accepted;
  },
});
