import { type CaseTest, caseTest, type SplitTest, shownInput } from '../cases/case-test.ts';
import { shownPath } from '../files/places.ts';
import { filesOf, isTestNameFree, placeTest, saveTest, testHomeOf } from '../formats/save-test.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { Problem } from '../model/problem.ts';
import { type TestResult, withDiagnostic } from '../model/result.ts';
import type { FailedTest } from './failed-test.ts';

/** Keeps a case as a test of its own, and says how that went. */
export function saveCase(problem: Problem, { name, input, answer }: CaseTest): Diagnostic {
  const home = testHomeOf(problem);
  const flat = name.replaceAll('/', '-');
  if (!isTestNameFree(home, flat))
    return { kind: 'case-not-saved', taken: shownPath(placeTest(home.testFolders, flat).input) };
  const saved = saveTest(home, flat, { copyOf: input }, answer === null ? null : { copyOf: answer });
  return { kind: 'case-saved', files: filesOf(saved) };
}

/** Shows a case with the result, and saves it if that was asked for. */
export function withCase(
  failed: FailedTest,
  whole: SplitTest,
  number: number,
  result: TestResult,
): TestResult {
  const { certain } = whole.split;
  const failingCase = { number, input: shownInput(whole, number), certain, alone: failed.alone(number) };
  if (!failed.save) return { ...result, failingCase };
  const saved = saveCase(failed.problem, caseTest(failed.scratch, whole, number));
  return withDiagnostic({ ...result, failingCase }, saved);
}
