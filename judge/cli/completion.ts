import { knownProblemNames } from '../flows/targets/targets.ts';
import { COMMANDS } from './commands.ts';
import { EXIT } from './exit-codes.ts';

/** `words` follow `judge`; the last is being typed. The shell offers file names where nothing fits. */
async function candidates([name = '', ...words]: string[]): Promise<string[]> {
  if (words.length === 0) return [...COMMANDS.keys()];
  const command = (await COMMANDS.get(name)?.load())?.command;
  if (!command) return [];
  if (words.at(-1)?.startsWith('-')) return Object.keys(command.flags).map((flag) => `--${flag}`);
  return words.length === 1 && command.words.includes('problem') ? knownProblemNames() : [];
}

export async function complete(words: string[]): Promise<number> {
  const typed = words.at(-1) ?? '';
  // bash expands what it is offered, so a name that is not a plain word is left out.
  const fitting = (await candidates(words)).filter(
    (word) => word.startsWith(typed) && /^[\p{L}\d_.+-]+$/u.test(word),
  );
  process.stdout.write(fitting.map((word) => `${word}\n`).join(''));
  return EXIT.accepted;
}
