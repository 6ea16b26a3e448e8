import { lstatSync, statSync } from 'node:fs';
import { type Build, buildCommand } from '../../build/builder.ts';
import type { Session } from '../../engine/session.ts';
import { fileFailure } from '../../files/failures.ts';
import { shownPath } from '../../files/places.ts';
import { UsageError } from '../../model/errors.ts';
import type { Problem } from '../../model/problem.ts';
import type { ProgramSource } from '../../model/program.ts';
import { shellLine } from '../../model/wording.ts';
import { problemWord } from './problem-word.ts';

/** A solution that is to be judged, under the name by which it is reported. */
export type Solution = { label: string } & ({ source: ProgramSource; debug?: boolean } | { command: string });

export interface SolutionOptions {
  /** A shell command, judged besides any files. */
  command?: string;
  /** A row of the language table, where the files' endings would say otherwise. */
  language?: string;
  /** Builds C and C++ with sanitizers. */
  debug?: boolean;
}

/** A source with what the problem asks of every solution's build. */
export function solutionOf(problem: Problem, source: ProgramSource): ProgramSource {
  return { ...source, ...problem.solutionBuild };
}

/** Among several solutions a broken link is no slip of the pen, and spoils only its own result. */
function demandExisting(path: string, isAlone: boolean): void {
  try {
    (isAlone ? statSync : lstatSync)(path);
  } catch (error) {
    throw fileFailure('read', path, error);
  }
}

/** The solutions that were named, or else the problem's own. */
export function solutionsFor(problem: Problem, paths: string[], options: SolutionOptions = {}): Solution[] {
  const { command, language, debug } = options;
  const fromFile = (label: string, source: ProgramSource): Solution => ({
    label,
    source: solutionOf(problem, language ? { ...source, languages: [language] } : source),
    debug,
  });
  // Refused now, and not after the solutions before it have run.
  for (const path of paths) demandExisting(path, paths.length === 1);
  const named = paths.map((path) => fromFile(path, { path }));
  if (command !== undefined) {
    if (problem.solutionBuild?.driver)
      throw new UsageError(`${problem.name} calls a function, so it takes a source file and no --command.`);
    return [...named, { label: command, command }];
  }
  if (named.length > 0) return named;
  if (problem.solution) return [fromFile(shownPath(problem.solution.path), problem.solution)];
  const attempts = problem.attempts.slice(0, 8).map(({ source }) => shownPath(source.path));
  const choice = attempts.length > 0 ? `\nIt could be ${attempts.join(', ')}.` : '';
  throw new UsageError(
    `Name a solution for ${problem.name}: ${shellLine(['judge', 'run', problemWord(problem)])} SOLUTION${choice}`,
  );
}

export async function buildContestant(
  session: Session,
  problem: Problem,
  solution: Solution,
): Promise<Build> {
  if ('command' in solution) return buildCommand(solution.command);
  const built = await session.build(solution.source, solution.debug);
  const refusal = built.program?.language && problem.refuseLanguage?.(built.program.language);
  if (refusal) throw new UsageError(`${solution.label} cannot be judged: ${refusal}`);
  return built;
}
