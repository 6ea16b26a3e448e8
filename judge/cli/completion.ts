import { knownProblemNames } from '../flows/targets/targets.ts';
import { COMMANDS } from './commands.ts';
import { EXIT } from './exit-codes.ts';

/** `args` follow `judge`; the last is being typed. The shell offers file names where nothing fits. */
async function candidates([name = '', ...args]: string[]): Promise<string[]> {
  if (args.length === 0) return [...COMMANDS.keys()];
  const command = (await COMMANDS.get(name)?.load())?.command;
  if (!command) return [];
  if (args.at(-1)?.startsWith('-')) return Object.keys(command.flags).map((flag) => `--${flag}`);
  return args.length === 1 && command.usage.includes('problem') ? knownProblemNames() : [];
}

export async function complete(args: string[]): Promise<number> {
  const typed = args.at(-1) ?? '';
  // bash expands what it is offered, so a name that is not a plain word is left out.
  const fitting = (await candidates(args)).filter(
    (word) => word.startsWith(typed) && /^[\p{L}\d_.+-]+$/u.test(word),
  );
  process.stdout.write(fitting.map((word) => `${word}\n`).join(''));
  return EXIT.accepted;
}
