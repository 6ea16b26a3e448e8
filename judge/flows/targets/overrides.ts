import { fullPath, shownPath } from '../../files/places.ts';
import { checkerAt } from '../../formats/checker-file.ts';
import { perTestScoring } from '../../formats/per-test.ts';
import { UsageError } from '../../model/errors.ts';
import { statedRule } from '../../model/file-use.ts';
import {
  type Checker,
  type Convention,
  eitherTolerance,
  type Judging,
  loosened,
  toleranceWarning,
} from '../../model/judging.ts';
import { mergeLimits } from '../../model/limits.ts';
import { suggest } from '../../model/names.ts';
import type { Overrides } from '../../model/options.ts';
import type { Problem } from '../../model/problem.ts';
import { memberOf, NO_SCORING, testsOutsideSets } from '../../model/scoring/scoring.ts';
import { fileRuleOf, plainTask, type Task, withJudging } from '../../model/task.ts';
import type { Test } from '../../model/test.ts';

export function isInSet(test: Test, wanted: string): boolean {
  return (
    test.set === wanted ||
    test.name === wanted ||
    test.name.startsWith(`${wanted}/`) ||
    test.set.endsWith(`/${wanted}`)
  );
}

function chooseTests({ name, tests, scoring }: Problem, sets: string[]): Test[] {
  const choices = sets.map((wanted) => {
    const isMember = memberOf(scoring, wanted);
    return (test: Test) => isInSet(test, wanted) || isMember(test);
  });
  const unknown = sets[choices.findIndex((isChosen) => !tests.some(isChosen))];
  if (unknown !== undefined) {
    throw new UsageError(
      `${name} has no test set "${unknown}". ${suggest(unknown, [...new Set(tests.map((test) => test.set))])}`,
    );
  }
  return tests.filter((test) => choices.some((isChosen) => isChosen(test)));
}

/** States the convention of the problem's own checker, or of its interactor if it has no checker. */
function withConvention(judging: Judging, convention: Convention): Judging {
  const restated = (own: Checker): Checker => {
    if (own.isUnstated) return { ...own, ...checkerAt(own.source.path, convention), isUnstated: false };
    throw new UsageError(`The convention of ${shownPath(own.source.path)} is stated already.`, {
      kind: 'name-checker',
    });
  };
  if (judging.kind === 'check') return { ...judging, checkers: judging.checkers.map(restated) };
  if (judging.kind !== 'interact')
    throw new UsageError('A convention needs a checker or an interactor.', { kind: 'name-checker' });
  const { checker, interactor } = judging;
  return checker
    ? { ...judging, checker: restated(checker) }
    : { ...judging, interactor: restated(interactor) };
}

function judgingChange({
  tolerance,
  checker,
  interactor,
  convention,
  ignoreCase,
  tokens,
  exact,
}: Overrides): (judging: Judging) => Judging {
  const named = (role: 'checker' | 'interactor', path?: string): Checker | undefined =>
    path === undefined ? undefined : checkerAt(fullPath(path), convention, role);
  const [newChecker, newInteractor] = [named('checker', checker), named('interactor', interactor)];
  return (stated) => {
    let judging = stated;
    if (newInteractor) judging = { kind: 'interact', interactor: newInteractor, checker: newChecker };
    else if (newChecker) {
      judging =
        stated.kind === 'interact'
          ? { ...stated, checker: newChecker }
          : { kind: 'check', checkers: [newChecker] };
    } else if (convention) judging = withConvention(stated, convention);
    if (tolerance === undefined && !ignoreCase && !tokens && !exact) return judging;
    if (judging.kind !== 'compare')
      throw new UsageError(
        'A checker or an interactor decides here, so the rules for comparing cannot be changed.',
      );
    const comparison = loosened(judging.comparison, {
      ignoreCase,
      tokens,
      exact: exact ?? (tokens ? false : undefined),
    });
    return {
      kind: 'compare',
      comparison:
        tolerance === undefined ? comparison : { ...comparison, tolerance: eitherTolerance(tolerance) },
    };
  };
}

function withFiles(task: Task, { inputFile, outputFile }: Overrides): Task {
  if ((inputFile ?? outputFile) === undefined) return task;
  const rule = fileRuleOf(task);
  if (rule && task.kind !== 'output-only')
    return plainTask(task.judging, statedRule(inputFile, outputFile, rule));
  throw new UsageError(`A solution to this ${task.kind} problem cannot have an input or an output file.`);
}

function overridden(problem: Problem, overrides: Overrides): Problem {
  const { sets = [], tolerance, checker, interactor, convention, ignoreCase, tokens, exact } = overrides;
  const file = overrides.inputFile ?? overrides.outputFile;
  const limits = mergeLimits(overrides.limits);
  const changesRules =
    Object.keys(limits).length > 0 ||
    (tolerance ?? checker ?? interactor ?? convention ?? ignoreCase ?? tokens ?? exact ?? file) !== undefined;
  const tests = sets.length > 0 ? chooseTests(problem, sets) : problem.tests;
  const isWhole = tests.length === problem.tests.length;
  if (!changesRules && isWhole) return problem;

  if (
    problem.format === 'kata' &&
    (tolerance ?? checker ?? interactor ?? ignoreCase ?? tokens ?? exact) !== undefined
  )
    throw new UsageError(
      'A kata is judged by its own tests, so it takes no checker, interactor or rule of comparing.',
    );
  const changeJudging = judgingChange(overrides);
  const change = <Rules extends Problem['newTest'] & Pick<Test, 'limitsByLanguage'>>(
    rules: Rules,
  ): Rules => ({
    ...rules,
    limitsByLanguage:
      rules.limitsByLanguage &&
      Object.fromEntries(
        Object.entries(rules.limitsByLanguage).map(([row, own]) => [row, { ...own, ...limits }]),
      ),
    limits: { ...rules.limits, ...limits },
    task: withFiles(withJudging(rules.task, changeJudging(rules.task.judging)), overrides),
  });
  return {
    ...problem,
    tests: tests.map(change),
    allTests: isWhole ? problem.allTests : (problem.allTests ?? problem.tests),
    newTest: change(problem.newTest),
    // Some of the tests earn no score, and other rules solve nothing.
    scoring: isWhole ? problem.scoring : NO_SCORING,
    archivePath: undefined,
  };
}

function withScoring(problem: Problem, { perTest }: Overrides): Problem {
  if (!perTest) return problem;
  if (problem.format === 'kata') throw new UsageError("A kata's tests earn no points.");
  return { ...problem, scoring: perTestScoring(problem.scoring, problem.tests) };
}

/** The problem as the command line changes it, with a note if its tolerance or its score is then in doubt. */
export function applyOverrides(stated: Problem, overrides: Overrides): Problem {
  const problem = withScoring(overridden(stated, overrides), overrides);
  const { judging } = problem.newTest.task;
  const warning = judging.kind === 'compare' && toleranceWarning(judging.comparison.tolerance?.relative);
  const notes = [warning, testsOutsideSets(problem.scoring)].flatMap((note) => note || []);
  return notes.length > 0 ? { ...problem, notes: [...(problem.notes ?? []), ...notes] } : problem;
}
