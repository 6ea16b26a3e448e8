import { verify } from '../../flows/verify/verify.ts';
import { UsageError } from '../../model/errors.ts';
import type { Finding, JobCounts } from '../../model/verification.ts';
import { findingJson } from '../../report/documents.ts';
import { printVerifySummary, verifyReporter } from '../../report/terminal/verify-report.ts';
import { defineCommand } from '../command.ts';
import { EXIT } from '../exit-codes.ts';
import { keepOnFailure, printJson, screenFor } from '../output.ts';
import { jsonFlag, limitFlags, readSharedFlags, sessionFlags } from '../shared-flags.ts';

export const command = defineCommand({
  usage: '[problem]',
  flags: {
    'write-answers': { kind: 'switch', describe: "Fill in missing answers from the problem's own solution" },
    force: { kind: 'switch', describe: 'With --write-answers: replace the answers that are there' },
    fresh: { kind: 'switch', describe: 'Run every test, also those with a stored result' },
    ...limitFlags,
    ...sessionFlags,
    ...jsonFlag,
  },
  examples: [
    ['verify', 'Check every problem of the workspace'],
    ['verify sudoku --write-answers', 'Write the answers that are missing, then check'],
  ],
  async run({ positionals: [problem], flags, signal }) {
    if (flags.force && !flags['write-answers']) throw new UsageError('--force goes with --write-answers.');
    const screen = screenFor(flags.json);
    const show = verifyReporter(screen);
    const request = { problem, writeAnswers: flags['write-answers'], force: flags.force, fresh: flags.fresh };
    const findings: Finding[] = [];
    let jobs: JobCounts | undefined;
    const document = () => ({ findings: findings.map(findingJson), jobs });
    keepOnFailure(document);
    await verify({ ...request, ...readSharedFlags(flags, signal) }, (event) => {
      if (event.type === 'finding') findings.push(event.finding);
      if (event.type === 'jobs') jobs = event.jobs;
      if (!flags.json || event.type === 'note') show(event);
    });
    if (flags.json) printJson(document());
    else printVerifySummary(screen, findings);
    const statuses = findings.map(({ status }) => status);
    if (statuses.includes('failed')) return EXIT.failed;
    return statuses.includes('unknown') ? EXIT.noFairVerdict : EXIT.accepted;
  },
});
