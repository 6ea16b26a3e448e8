import { basename, dirname, join } from 'node:path';
import { listFolder } from '../../files/listing.ts';
import { languageTable } from '../../languages/table.ts';
import type { Problem } from '../../model/problem.ts';
import type { Language } from '../../model/program.ts';
import { readConfig } from '../config.ts';
import type { StoredProblem } from '../editors/stored-problem.ts';
import { findPairs, homeOf, type Pair } from '../pairing/answers.ts';
import { isCalled, isCalledInShort, isSource, solutionCandidates, suggestedRole } from '../roles.ts';
import { assembleProblem } from '../workspace/assemble.ts';

export interface Contents {
  files: string[];
  pairs: Pair[];
  sources: string[];
  /** With those of the user's config. */
  languages: Language[];
}

/** What a problem has of a folder that it may share with others. */
interface Share extends Contents {
  /** The start of the names of its files. */
  label?: string;
  settingsFile?: string;
  stored?: StoredProblem;
}

export async function filesOf(folder: string): Promise<Omit<Contents, 'pairs'>> {
  const [languages, { files }] = [languageTable(await readConfig()), listFolder(folder)];
  return { files, sources: files.filter((file) => isSource(file, languages)), languages };
}

export async function contentsOf(folder: string): Promise<Contents> {
  const found = await filesOf(folder);
  return { ...found, pairs: findPairs(folder, found.languages) };
}

/** What makes or judges tests is no solution to the problem. */
function mayBeSolution(file: string): boolean {
  const role = suggestedRole(file)?.role;
  return role === undefined || role === 'brute-force' || role === 'tool';
}

/** A folder of inputs and answers in no particular format. It may have no tests at all. */
export async function readLooseFolder(folder: string, share?: Share): Promise<Problem> {
  const { label, pairs, sources, languages, settingsFile, stored }: Share =
    share ?? (await contentsOf(folder));
  const candidates = solutionCandidates(sources, languages);
  // Among several, none is guessed.
  const own = candidates.length === 1 ? candidates[0] : undefined;
  const [generator, rival] = sources.filter((file) => isCalledInShort('generator', file));
  const [first] = pairs;
  const testFolder =
    first && homeOf(first.input) === dirname(first.input) && !first.name.includes('/')
      ? dirname(first.input)
      : folder;
  const problem = await assembleProblem({
    name: basename(folder),
    format: 'loose',
    folder,
    pairs,
    settingsFile,
    stored,
    testFolders: { inputs: testFolder, answers: testFolder, label },
    findProgram: (role) =>
      role === 'generator' && generator && !rival ? join(folder, generator) : undefined,
    solution: own && join(folder, own),
    otherSolutions: sources
      .filter((file) => file !== own && mayBeSolution(file))
      .map((file) => join(folder, file)),
  });
  // A name alone is too little to run a program on, but its user should know that it does not rule.
  const unused = sources.find((file) => isCalled('checker', file) || isCalled('interactor', file));
  if (!unused || problem.newTest.task.judging.kind !== 'compare') return problem;
  const role = isCalled('checker', unused) ? 'checker' : 'interactor';
  return {
    ...problem,
    notes: [
      ...(problem.notes ?? []),
      { text: `${unused} is not used.`, advice: { kind: 'use-program', role, file: unused } },
    ],
  };
}
