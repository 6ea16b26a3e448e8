import { basename, dirname, join, parse } from 'node:path';
import { listFolder } from '../../files/listing.ts';
import type { Problem } from '../../model/problem.ts';
import { assembleProblem } from '../workspace/assemble.ts';
import { attemptsOf } from '../workspace/expectation.ts';
import { findPairs, homeOf } from './pairs.ts';

const SOURCE = /\.(c|cc|cpp|cxx|cs|[cm]?[jt]s|py[23]?|java|kt|rs|go|hs|rb|pl|exs?|sh)$/i;
const HELPER = /^(gen|check|chk|valid|interact|brute|naive|stress|judge|(local_)?testing_tool|template)/i;

/** The one source that is plainly the solution. Among several, none is guessed. */
function ownSolution(sources: string[]): string | undefined {
  const candidates = sources.filter((file) => !HELPER.test(file));
  const named = candidates.filter((file) => /^(solution|sol|main)\.[^.]+$/i.test(file));
  const likely = named.length > 0 ? named : candidates;
  return likely.length === 1 ? likely[0] : undefined;
}

/** A folder of inputs and answers in no particular format. It may have no tests at all. */
export async function readLooseFolder(folder: string): Promise<Problem> {
  const pairs = findPairs(folder);
  const sources = listFolder(folder).files.filter((file) => SOURCE.test(file));
  const own = ownSolution(sources);
  const solution = own && join(folder, own);
  const [generator, rival] = sources.filter((file) => /^gen(erator)?\.[^.]+$/i.test(file));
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
    placeTest: (name) => ({ input: join(testFolder, `${name}.in`), answer: join(testFolder, `${name}.out`) }),
    findProgram: (role) =>
      role === 'generator' && generator && !rival ? join(folder, generator) : undefined,
    solution: solution ? { path: solution } : null,
    attempts: attemptsOf(
      solution,
      sources
        .filter((file) => file !== own && !/^(gen|check|valid|interact)/i.test(file))
        .map((file) => join(folder, file)),
    ),
  });
  // A name alone is too little to run a program on, but its user should know that it does not rule.
  const unused = sources.find((file) => /^(checker|interactor)\.[^.]+$/i.test(file));
  if (!unused || problem.newTest.judging.kind !== 'compare') return problem;
  const role = parse(unused).name.toLowerCase();
  return { ...problem, notes: [`${unused} rules only if --${role} or problem.yaml names it.`] };
}
