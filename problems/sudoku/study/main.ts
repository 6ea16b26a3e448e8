// Solves every puzzle of a file, and writes a table of what each took and a page of charts.

import { statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { parseArgs } from 'node:util';
import { demand, InputError } from '../../_kit/input.ts';
import { runCommand } from './command.ts';
import { writeNewFolder } from './new-folder.ts';
import { CHARTS, study, TABLE } from './study.ts';
import type { Tally } from './tally.ts';

const USAGE = 'usage: judge exec problems/sudoku/study/main.ts -- FILE [--out FOLDER]';

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: { out: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
    });
  } catch (error) {
    throw error instanceof Error ? new InputError(`${error.message.split('. ')[0]}\n${USAGE}`) : error;
  }
}

function summary({ puzzles, outcomes, givenSolutions: { agree, disagree }, badRows }: Tally): string[] {
  return [
    `Puzzles: ${puzzles} (${outcomes.unique} unique, ${outcomes.ambiguous} ambiguous, ${outcomes.impossible} impossible)`,
    ...(agree + disagree > 0 ? [`Given solutions that agree: ${agree} of ${agree + disagree}`] : []),
    ...(badRows > 0 ? [`Bad rows left out: ${badRows}`] : []),
  ];
}

runCommand(async () => {
  const {
    values,
    positionals: [file, ...others],
  } = readArguments();
  if (values.help) return console.log(USAGE);
  demand(file !== undefined && others.length === 0, `Name one file of puzzles.\n${USAGE}`);
  const found = statSync(file, { throwIfNoEntry: false });
  demand(found !== undefined, `${file} does not exist. Name a CSV or a list of puzzles.`);
  demand(!found.isDirectory(), `${file} is a folder. Name a CSV or a list of puzzles in it.`);
  demand(!/\.(zip|gz|xlsx?|ods)$/i.test(file), `${file} is not text. Unpack it, or save it as CSV.`);

  const folder = values.out || `${parse(file).name}-study`;
  const tally = await writeNewFolder(folder, (draft) => study(file, draft));
  console.log([...summary(tally), `Wrote ${join(folder, TABLE)} and ${join(folder, CHARTS)}`].join('\n'));
  if (tally.badRows > 0) process.exitCode = 1;
});
