import { parse } from 'node:path';
import { fullPath, shownPath } from '../../files/places.ts';
import { ContestFolder } from '../../formats/loose/contest-folder.ts';
import { isProblemCode } from '../../formats/pairing/contest.ts';
import { UsageError } from '../../model/errors.ts';
import type { Problem } from '../../model/problem.ts';
import { clip, shellLine } from '../../model/wording.ts';
import type { Targets } from './request.ts';

/** A problem for each source, which is its own solution there. */
async function eachWithItsOwn(contest: ContestFolder, sources: string[]): Promise<Problem[]> {
  const problems = sources.map(async (path) => ({
    ...(await contest.read(contest.labelOf(parse(path).name))),
    solution: { path: fullPath(path) },
  }));
  return Promise.all(problems);
}

function unclear({ labels, labelOf }: ContestFolder, { folder }: Problem, solution?: string): UsageError {
  const label = (solution && labelOf(parse(solution).name)) ?? labels[0] ?? '';
  const command = (problem: string) => shellLine(['judge', 'run', problem, ...(solution ? [solution] : [])]);
  return new UsageError(
    `Tests here are named after ${clip(labels.join(', '), 200)}, and it is not clear which of them ${solution ?? 'each source'} should get.\n` +
      `For all of them: ${command(shownPath(folder))}\n` +
      `For those of one problem: ${command(label)}`,
  );
}

/** Where a loose folder holds several problems, each solution gets the one that it is named after. */
export async function pairedByName(found: Targets): Promise<Targets> {
  const [whole, other] = found.problems;
  // A test or a folder of tests that is named outright is meant, whoever it belongs to.
  if (whole?.format !== 'loose' || other || whole.allTests || whole.testFolders.label) return found;
  if (!(await ContestFolder.mayHaveLabels(whole.folder))) return found;
  const contest = await ContestFolder.open(whole.folder);
  const { solutions, typed } = found;
  const [label, ...more] = new Set(solutions.flatMap((path) => contest.labelOf(parse(path).name) ?? []));
  if (!contest.isShared) {
    // With one problem in sight, another source may well be a second solution to it.
    const isStranger = contest.labels.length === 1 && solutions.length > 0 && label === undefined;
    const note = `Tests here are named after ${contest.labels[0]}, and ${solutions[0]} has none of its own. It gets them all.`;
    return isStranger ? { ...found, problems: [{ ...whole, notes: [note, ...(whole.notes ?? [])] }] } : found;
  }
  // Tests are kept from a source only if its name says which problem it solves.
  const stray = solutions.find(
    (path) => !contest.labelOf(parse(path).name) && !isProblemCode(parse(path).name),
  );
  const isUnclear = contest.isInDoubt || (stray !== undefined && contest.labels.length > 1);
  if (isUnclear && typed !== undefined) return found;
  if (isUnclear) throw unclear(contest, whole, stray ?? solutions[0]);
  if (solutions.length === 0) {
    const problems = await eachWithItsOwn(
      contest,
      contest.labels.flatMap((label) => contest.sourcesOf(label)),
    );
    if (problems.length === 0) return found;
    const isList = problems.length > 1;
    return {
      problems: problems.map((problem) => (isList ? { ...problem, notes: [] } : problem)),
      solutions,
      listOf: isList ? 'problem' : undefined,
    };
  }
  if (more.length > 0) return { problems: await eachWithItsOwn(contest, solutions), solutions: [] };
  const problem = await contest.read(label ?? (contest.labels.length === 1 ? contest.labels[0] : undefined));
  if (problem.tests.length > 0 || problem.testFolders.label) return { ...found, problems: [problem] };
  throw new UsageError(
    `No test is named after ${solutions[0]}: those here belong to ${contest.labels.join(', ')}.\n` +
      `To judge it on one of these, name that first: judge run ${contest.labels[0]} ${solutions[0]}`,
  );
}
