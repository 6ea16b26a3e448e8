import { join } from 'node:path';
import { readText } from '../../files/text.ts';
import { generatorCall, pathIn } from '../olympiad/programs.ts';
import { malformed } from '../refusal.ts';
import { type Constraint, readConstraint, type Variables } from './constraints.ts';
import { INPUT_ARGUMENT, type ListedTest, Listing } from './gen.ts';

// task-maker's gen/cases.gen, which is a GEN with several generators and validators.

interface Named {
  path: string;
  /** A generator's names for its arguments, or a validator's arguments, in which `$NAME` stands for those. */
  words: string[];
}

function wordsOf(line: string): string[] {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

export function readCasesGen(folder: string): Listing {
  const listing = new Listing(join(folder, 'gen', 'cases.gen'));
  const programs = { GEN: new Map<string, Named>(), VAL: new Map<string, Named>() };
  /** Those that the subtask has chosen. */
  let chosen: { GEN?: string; VAL?: string } = {};
  const currentOf = (kind: 'GEN' | 'VAL') =>
    chosen[kind] ?? (programs[kind].has('default') ? 'default' : [...programs[kind].keys()][0]) ?? 'default';
  /** `subtasks` is how many came before it. With none, it holds for all. */
  const constraints: (Constraint & { subtasks: number })[] = [];
  const named = (kind: 'GEN' | 'VAL', name: string): Named => {
    const found = programs[kind].get(name);
    if (!found) throw malformed(listing.path, `there is no ": ${kind} ${name} PATH" before its use.`);
    return found;
  };

  const variablesWith = (own: [string, string | undefined][] = []): Variables =>
    new Map([
      ['INPUT', INPUT_ARGUMENT],
      ['ST_NUM', String(Math.max(0, listing.subtasks.length - 1))],
      ['ST_NAME', listing.subtasks.at(-1)?.name],
      ...own,
    ]);

  function add(test: ListedTest, variables = variablesWith()): void {
    const validator = programs.VAL.get(currentOf('VAL'));
    const words = validator?.words.length ? validator.words : ['$INPUT', '$ST_NUM'];
    const args = words.map((word) => variables.get(word.replace(/^\$/, '')) ?? word);
    listing.addTest({
      ...test,
      validators: validator && [{ source: { path: validator.path }, args, validCodes: [0] }],
    });
  }

  function run(name: string, args: string[]): void {
    const { path, words } = named('GEN', name);
    const variables = variablesWith(words.map((word, at) => [word, args[at]]));
    const broken = constraints.find(
      ({ subtasks, isBrokenBy }) => [0, listing.subtasks.length].includes(subtasks) && isBrokenBy(variables),
    );
    if (broken)
      throw malformed(listing.path, `the test "${args.join(' ')}" breaks the constraint ${broken.text}.`);
    add({ generator: generatorCall(path, args, folder) }, variables);
  }

  for (const whole of readText(listing.path).split('\n')) {
    const line = whole.replace(/#.*/, '').trim();
    if (!line.startsWith(':')) {
      if (line) run(currentOf('GEN'), wordsOf(line));
      continue;
    }
    const [command, first = '', ...rest] = wordsOf(line.slice(1));
    if (command === 'GEN' || command === 'VAL') {
      const [path, ...words] = rest;
      if (path) programs[command].set(first, { path: pathIn(folder, path, listing.path), words });
      else if (named(command, first)) chosen[command] = first;
    } else if (command === 'SUBTASK') {
      listing.addSubtask(first, rest.join('') || undefined);
      chosen = {};
    } else if (command === 'STDEP') listing.subtask.includes.push(...[first, ...rest].filter(Boolean));
    else if (command === 'COPY') add({ copyOf: pathIn(folder, [first, ...rest].join(' '), listing.path) });
    else if (command === 'RUN') run(first, rest);
    else if (command === 'CONSTRAINT') {
      const constraint = readConstraint([first, ...rest].join(' '), listing.path);
      constraints.push({ ...constraint, subtasks: listing.subtasks.length });
    } else throw malformed(listing.path, `": ${command}" is no command.`);
  }
  return listing;
}
