import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { withFileFailure } from '../../../files/failures.ts';
import { fillConstants } from '../../../model/constants.ts';
import type { ProgramSource } from '../../../model/program.ts';
import type { GeneratorCall, TestRecipe } from '../../../model/test-recipe.ts';
import { commandWords } from '../../command-words.ts';
import { pathWithin } from '../../refusal.ts';
import { writtenFiles } from '../../written-files.ts';
import type { Package } from '../problem-yaml.ts';
import { sourceAt } from '../programs.ts';
import type { GeneratorsYaml } from './generators-yaml.ts';
import type { NamedCase } from './naming.ts';
import { patternsOf } from './patterns.ts';

const SEEDS = 2 ** 31;
/** What a generator is told for `{name}`, and so calls its files. */
const NAME = 'testcase';

/** BAPCtools' own rule, so that the same tests come out. */
function seedOf(command: string, { rule, index }: NamedCase): number {
  const text = (rule.random_salt ?? '') + (index === 1 ? '' : `:${index - 1}`) + command.trim();
  return createHash('sha512').update(text).digest().readUInt32BE(60) % SEEDS;
}

/** A generator that is listed with its files is built from a folder of just those, and starts with the first. */
async function listedGenerators(pack: Package, statedIn: string, { generators = {} }: GeneratorsYaml) {
  const sources = new Map<string, ProgramSource>();
  for (const [name, files] of Object.entries(generators)) {
    const copies = files.map((file) => {
      const path = pathWithin(pack.folder, join('generators', file), statedIn);
      return [
        join(basename(name), basename(file)),
        withFileFailure('read', path, () => readFileSync(path)),
      ] as const;
    });
    const path = join(await writtenFiles(new Map(copies)), basename(name));
    const { constants, ...source } = sourceAt(pack, path);
    const entry = files[0] && basename(files[0]);
    sources.set(name, { ...source, entry, constants: constants && { ...constants, within: [path] } });
  }
  return sources;
}

/** Gives the recipe of each case. `usual` answers where the file names no solution. */
export async function recipeReader(
  pack: Package,
  statedIn: string,
  yaml: GeneratorsYaml,
  usual?: ProgramSource,
) {
  const listed = await listedGenerators(pack, statedIn, yaml);
  const programAt = (path: string) => sourceAt(pack, pathWithin(pack.folder, join('.', path), statedIn));

  function callOf(stated: string, named: NamedCase): GeneratorCall {
    const { count, retries = 1 } = named.rule;
    const filled = fillConstants(stated, pack.constants);
    const command = count ? filled.replaceAll('{count}', `${named.index}`) : filled;
    const [name, ...words] = commandWords(command, statedIn);
    const seed = seedOf(command, named);
    const argsOf = (retry: number) =>
      words.map((word) =>
        word.replaceAll('{name}', NAME).replace(/\{seed(:\d+)?\}/g, `${(seed + retry) % SEEDS}`),
      );
    return {
      source: listed.get(name) ?? programAt(join('generators', name)),
      args: argsOf(0),
      retries: Array.from({ length: retries - 1 }, (_, at) => argsOf(at + 1)),
      inputFiles: [`${NAME}.in`],
      answerFile: `${NAME}.ans`,
      settingsFile: `${NAME}.yaml`,
    };
  }

  return (named: NamedCase): TestRecipe => {
    const { generate, solution } = named.rule;
    const answering = solution === undefined ? usual : solution ? programAt(solution.trim()) : undefined;
    return {
      statedIn,
      generator: generate === undefined ? undefined : callOf(generate, named),
      solution: answering,
      patterns: patternsOf(named.rule, statedIn),
    };
  };
}
