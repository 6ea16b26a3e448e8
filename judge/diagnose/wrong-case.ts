import { writeFileSync } from 'node:fs';
import { casesIn } from '../cases/answer-cases.ts';
import { answerPart } from '../cases/answer-part.ts';
import { caseTest, shownInput, trySplit } from '../cases/case-test.ts';
import { caseSize, onlyCase } from '../cases/extract.ts';
import { compareFiles } from '../check/compare.ts';
import { isFile, sizeOf } from '../files/listing.ts';
import { shownPath } from '../files/places.ts';
import { type Difference, plainComparison } from '../model/judging.ts';
import { MB } from '../model/limits.ts';
import { type TestResult, withDiagnostic } from '../model/result.ts';
import type { FailedCases, FailedTest } from './failed-test.ts';
import { shownPart, withCase, withLeak } from './failing-case.ts';

/** Splitting more than this could take seconds, which nobody has asked for. */
const SPLIT_UNASKED_MB = 16;

/** How the solution fares on the case alone, beside what it printed for it in the whole test. */
async function tryAlone(failed: FailedCases, number: number, output: string) {
  const { scratch, run, split } = failed;
  const before = answerPart(output, split.count, [onlyCase(number)]);
  if (!before) return 'unknown';
  const [earlier, again] = [scratch.path('earlier'), scratch.path('alone')];
  writeFileSync(earlier, before);
  const { verdict } = await run(caseTest(scratch, failed, [onlyCase(number)]), { output: again });
  if (verdict === 'JE' || !isFile(again)) return 'unknown';
  if (compareFiles(earlier, again, plainComparison()).outcome === 'accepted') return 'same';
  return verdict === 'AC' ? 'right' : 'different';
}

/** The differences with that of case `number` last, so that its input follows it. */
function differencesFor(
  { test, answer }: FailedCases,
  number: number,
  output: string,
  known: Difference[],
): Difference[] {
  const isIt = (difference: Difference) => difference.case === number;
  const { judging } = test.task;
  const describe = () =>
    judging.kind === 'compare' && answer !== null
      ? compareFiles(answer, output, judging.comparison, { describeCase: number }).differences?.find(isIt)
      : undefined;
  const own = known.find(isIt) ?? describe();
  return own ? [...known.filter((difference) => !isIt(difference)), own] : known;
}

/** Adds the shortest failing case's own input to a wrong answer, or says why it cannot. */
export async function explainWrongAnswer(
  given: FailedTest,
  result: TestResult,
  output: string,
): Promise<TestResult> {
  const { scratch, problem, test } = given;
  const wrong = result.cases?.failed ?? [result.refusedCase ?? []].flat();
  const [first] = wrong;
  // Where every case is missing, no input will explain it.
  if (sizeOf(output) === 0) return result;
  const { input, answer } = scratch.filesOf(test);
  if (first === undefined) {
    const isAffordable = given.save || sizeOf(input) + sizeOf(output) <= SPLIT_UNASKED_MB * MB;
    if (!isAffordable || answer === null || casesIn(answer)) return result;
    return (await import('./bare-case.ts')).explainBareAnswer(given, result, output);
  }
  if (!given.save && sizeOf(input) > SPLIT_UNASKED_MB * MB) {
    const path = typeof test.input === 'string' ? shownPath(input) : null;
    return withDiagnostic(result, { kind: 'large-input', input: path, alone: given.alone(first) });
  }
  const whole = trySplit(scratch, problem, test, test.task.judging.kind === 'check');
  if (typeof whole === 'string')
    return result.cases?.total === 1
      ? result
      : withDiagnostic(result, { kind: 'unexplained', reason: whole });

  const failed = { ...given, ...whole };
  const { split } = whole;
  const candidates = wrong.filter((number) => number >= 1 && number <= split.count);
  if (candidates.length === 0) return result;
  const number = candidates.reduce((best, next) =>
    caseSize(split, next) < caseSize(split, best) ? next : best,
  );
  const alone = split.count === 1 ? 'same' : await tryAlone(failed, number, output);
  if (!split.certain && alone !== 'same')
    return withDiagnostic(result, { kind: 'unconfirmed-split', case: number, shape: split.shape });

  const differences = differencesFor(failed, number, output, result.differences ?? []).map((difference) =>
    split.certain && difference.case !== null && difference.case <= split.count
      ? { ...difference, input: shownInput(whole, difference.case) }
      : difference,
  );
  const shown = (path: string | null) =>
    path && test.task.judging.kind === 'check' ? shownPart(failed, path, number) : undefined;
  const found = { number, certain: split.certain, output: shown(output), answer: shown(answer) };
  if (alone === 'right') return withLeak(failed, found, { ...result, differences });
  const explained = withCase(failed, found, { ...result, differences });
  return alone === 'different'
    ? withDiagnostic(explained, { kind: 'leaking-state', case: number, alone })
    : explained;
}
