import { basename, join } from 'node:path';
import { isFolder, listFolder } from '../../files/listing.ts';
import { shownPath } from '../../files/places.ts';
import { globMatcher } from '../../model/expectations/glob.ts';
import type { ExampleSolution, Problem } from '../../model/problem.ts';
import { expectationOf, folderRule } from './expectations.ts';
import type { Package } from './problem-yaml.ts';
import { programsIn, rowsOf, sourceAt } from './programs.ts';
import { type Entry, type Rule, readSubmissionsYaml } from './submissions-yaml.ts';

const COMMON_EXTENSIONS = [/\.(cpp|cc|c)$/, /\.py3?$/, /\.java$/];

function hasClaim({ permitted, required, score, message, use_for_time_limit }: Rule): boolean {
  return (permitted ?? required ?? score ?? message) !== undefined || typeof use_for_time_limit === 'string';
}

/** The entry with a folder's very name changes that folder's rule; any other adds to it. */
function entriesFor(pack: Package, stated: Map<string, Entry>, folder: string, path: string): Entry[] {
  const others = [...stated].filter(
    ([glob]) => glob !== folder && globMatcher(glob)(`${folder}/${basename(path)}`),
  );
  return [{ ...folderRule(pack, folder), ...stated.get(folder) }, ...others.map(([, entry]) => entry)];
}

function rulesOf(entries: Entry[]): Rule[] {
  return entries.flatMap((entry) => [entry, ...(entry.forTests ?? [])]);
}

/** The example submissions. The problem's own solution is the model one, or one that is likely to build here. */
export function readSubmissions(
  pack: Package,
): Pick<Problem, 'solutions' | 'solution'> & { messages: string[] } {
  const root = join(pack.folder, 'submissions');
  const yaml = join(root, 'submissions.yaml');
  const stated = readSubmissionsYaml(yaml);
  const found = listFolder(root).folders.flatMap((folder) =>
    programsIn(join(root, folder)).map((path) => ({ folder, path })),
  );
  for (const glob of stated.keys()) {
    if (!found.some(({ folder, path }) => globMatcher(glob)(`${folder}/${basename(path)}`)))
      pack.notes.push(`${shownPath(yaml)}: ${glob} matches no submission.`);
  }

  const models: ExampleSolution[] = [];
  const solutions = found.map(({ folder, path }): ExampleSolution => {
    const entries = entriesFor(pack, stated, folder, path);
    const language = entries.findLast((entry) => entry.language)?.language;
    const entry = entries.findLast(({ entrypoint }) => entrypoint)?.entrypoint;
    const plain = sourceAt(pack, path);
    const languages = language ? rowsOf(language) : plain.languages;
    const rules = rulesOf(entries);
    const isDeclared = folderRule(pack, folder) !== undefined || rules.some(hasClaim);
    const solution = {
      source: { ...plain, languages, entry, amongOwnFiles: isFolder(path) },
      expectation: isDeclared ? expectationOf(pack, folder, rules) : undefined,
    };
    if (entries.some(({ model_solution }) => model_solution)) models.push(solution);
    return solution;
  });
  const accepted = solutions.filter(({ expectation }) => expectation?.speed === 'fast');
  const common = COMMON_EXTENSIONS.flatMap((extension) =>
    accepted.filter(({ source }) => extension.test(source.path)),
  );
  return {
    solutions,
    solution: [...models, ...common, ...accepted][0]?.source ?? null,
    messages: [...new Set(rulesOf([...stated.values()]).flatMap(({ message }) => message || []))],
  };
}
