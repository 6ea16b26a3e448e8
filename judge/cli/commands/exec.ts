import { exec } from '../../flows/exec.ts';
import { describeExitCode, describeSignal } from '../../model/measurement.ts';
import { quotedLines } from '../../report/terminal/details.ts';
import { defineCommand } from '../command.ts';
import { EXIT } from '../exit-codes.ts';
import { screenFor } from '../output.ts';
import { buildFlags, readSharedFlags } from '../shared-flags.ts';

export const command = defineCommand({
  usage: '<problem|file>',
  passesOn: true,
  flags: buildFlags,
  examples: [
    ['exec a.cpp < 1.in', 'Build a.cpp and run it, without limits'],
    ['exec skyscrapers -- --explain', "Run a problem's own solution with an argument"],
  ],
  async run({ positionals: [target = ''], rest, flags, signal }) {
    const screen = screenFor(true);
    const ended = await exec({ target, args: rest, ...readSharedFlags(flags, signal) }, screen.show);
    if ('compilerOutput' in ended) {
      screen.print(...quotedLines(ended.compilerOutput, { head: 60, tail: 5 }));
      return EXIT.failed;
    }
    if (ended.signal === 'SIGINT') return EXIT.interrupted;
    if (ended.signal === 'SIGPIPE') return EXIT.readerGone;
    if (ended.signal !== null) screen.print(describeSignal(ended.signal));
    else if ((ended.exitCode ?? 0) > 255) screen.print(describeExitCode(ended.exitCode));
    return ended.exitCode ?? EXIT.failed;
  },
});
