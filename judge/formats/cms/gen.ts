import { basename, join } from 'node:path';
import { filesIn } from '../../files/listing.ts';
import { readText } from '../../files/text.ts';
import { DECIMAL } from '../../model/decimal.ts';
import type { Validator } from '../../model/test.ts';
import type { GeneratorCall } from '../../model/test-recipe.ts';
import { findProgram, generatorCall, pathIn, programsIn } from '../olympiad/programs.ts';
import { headOf } from '../package-format.ts';
import { malformed } from '../refusal.ts';

// gen/GEN lists the tests, one on a line, and the subtasks that they fall into.

export interface ListedTest {
  generator?: GeneratorCall;
  copyOf?: string;
  validators?: Validator[];
}

export interface ListedSubtask {
  name?: string;
  points: number;
  /** Places in the list of tests. */
  tests: number[];
  /** Names of subtasks whose tests it has too, or `*` for all. */
  includes: string[];
}

/** What a file in gen/ lists. Tests before the first subtask are allowed only where there is none. */
export class Listing {
  readonly tests: ListedTest[] = [];
  readonly subtasks: ListedSubtask[] = [];
  readonly path: string;

  constructor(path: string) {
    this.path = path;
  }

  get subtask(): ListedSubtask {
    const last = this.subtasks.at(-1);
    if (!last) throw malformed(this.path, 'a name or a dependency stands before the first subtask.');
    return last;
  }

  addSubtask(points: string, name?: string): void {
    if (!DECIMAL.test(points) || Number(points) < 0)
      throw malformed(this.path, `a subtask cannot be worth "${points}".`);
    if (this.subtasks.length === 0 && this.tests.length > 0)
      throw malformed(this.path, 'a test stands before the first subtask.');
    this.subtasks.push({ name, points: Number(points), tests: [], includes: [] });
  }

  addTest(test: ListedTest): void {
    this.subtasks.at(-1)?.tests.push(this.tests.length);
    this.tests.push(test);
  }
}

/** These validators open the input by the name that they are given. */
export const INPUT_ARGUMENT = '/dev/stdin';

/** The package's one validator, for the subtask of this number from 1. */
export function usualValidators(folder: string): (subtask: number) => Validator[] {
  const path = findProgram(folder, 'gen/validator', 'gen/valida');
  return (subtask) =>
    path ? [{ source: { path }, args: [INPUT_ARGUMENT, String(subtask)], validCodes: [0] }] : [];
}

export function readGen(folder: string): Listing {
  const listing = new Listing(join(folder, 'gen', 'GEN'));
  const generator = findProgram(folder, 'gen/generator', 'gen/generatore');
  // Some generators cut the samples out of the statement, which they find by the name of their working folder.
  const readsStatement = programsIn(join(folder, 'gen')).some((path) => /["']testo\b/.test(headOf(path)));
  const statement = readsStatement ? filesIn(join(folder, 'testo'), (name) => /\.(tex|txt)$/.test(name)) : [];
  const folderName = readsStatement ? basename(folder) : undefined;
  const callOf = (args: string[]) =>
    generator ? { ...generatorCall(generator, args, folder, statement), folderName } : undefined;
  const validatorsOf = usualValidators(folder);
  const add = (test: ListedTest) =>
    listing.addTest({ ...test, validators: validatorsOf(listing.subtasks.length || 1) });
  for (const line of readText(listing.path).split('\n')) {
    const [call = '', comment = ''] = line.split('#').map((part) => part.trim());
    const [, command, rest = ''] = /^(ST|STNAME|STDEP|COPY):\s*(.*)/.exec(comment) ?? [];
    if (call) add({ generator: callOf(call.split(/\s+/)) });
    else if (command === 'COPY') add({ copyOf: pathIn(folder, rest, listing.path) });
    else if (command === 'ST') listing.addSubtask(rest);
    else if (command === 'STNAME') listing.subtask.name = rest;
    else if (command === 'STDEP') listing.subtask.includes.push(...(rest.match(/\S+/g) ?? []));
  }
  return listing;
}
