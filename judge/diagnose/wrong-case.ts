import { writeFileSync } from 'node:fs';
import { caseAlone } from '../cases/answer-cases.ts';
import { caseTest, type SplitTest, saveCase, shownAnswer, shownInput, trySplit } from '../cases/case-test.ts';
import { caseSize } from '../cases/extract.ts';
import { caseNamedIn } from '../cases/label-text.ts';
import { compareFiles } from '../check/compare.ts';
import { judgeTest } from '../engine/run-job.ts';
import type { Session } from '../engine/session.ts';
import { isFile, sizeOf } from '../files/listing.ts';
import { shownPath } from '../files/places.ts';
import { type Difference, plainComparison } from '../model/judging.ts';
import { MB } from '../model/limits.ts';
import type { LimitedTest, Problem } from '../model/problem.ts';
import type { Program } from '../model/program.ts';
import { type TestResult, withHint } from '../model/result.ts';
import { shellLine } from '../model/wording.ts';

/** Splitting more than this could take seconds, which nobody has asked for. */
const SPLIT_UNASKED_MB = 16;

export interface Inquiry {
  session: Session;
  problem: Problem;
  program: Program;
  test: LimitedTest;
  /** Keep the case that is found as a test of its own. */
  save: boolean;
  /** The arguments of `judge` that run one case of this test. */
  rerun(number: number): string[];
}

/** Shows a case with the result, and saves it if that was asked for. */
export function withCase(inquiry: Inquiry, whole: SplitTest, number: number, result: TestResult): TestResult {
  const { certain } = whole.split;
  const shown = {
    ...result,
    failingCase: { number, input: shownInput(whole, number), certain, rerun: inquiry.rerun(number) },
  };
  return inquiry.save
    ? withHint(shown, saveCase(inquiry.problem, caseTest(inquiry.session, whole, number)))
    : shown;
}

/** A checker names only the first case that it refuses. */
function failedCases({ cases, message }: TestResult): number[] {
  const named = caseNamedIn(message ?? '');
  return cases?.failed ?? (named === undefined ? [] : [named]);
}

/** How the solution fares on the case alone, beside what it printed for it in the whole test. */
async function tryAlone({ session, program }: Inquiry, whole: SplitTest, number: number, output: string) {
  const before = caseAlone(output, number, whole.split.count);
  if (!before) return 'unknown';
  const [earlier, again] = [session.pool.scratchPath('earlier'), session.pool.scratchPath('alone')];
  writeFileSync(earlier, before);
  const { verdict } = await judgeTest(session, program, caseTest(session, whole, number), { output: again });
  if (verdict === 'JE' || !isFile(again)) return 'unknown';
  if (compareFiles(earlier, again, plainComparison()).outcome === 'accepted') return 'same';
  return verdict === 'AC' ? 'right' : 'different';
}

/** The differences with that of case `number` last, so that its input follows it. */
function differencesFor(
  { test, answer }: SplitTest,
  number: number,
  output: string,
  known: Difference[],
): Difference[] {
  const isIt = (difference: Difference) => difference.case === number;
  const { judging } = test;
  const describe = () =>
    judging.kind === 'compare' && answer !== null
      ? compareFiles(answer, output, judging.comparison, { describeCase: number }).differences?.find(isIt)
      : undefined;
  const own = known.find(isIt) ?? describe();
  return own ? [...known.filter((difference) => !isIt(difference)), own] : known;
}

/** Adds the shortest failing case's own input to a wrong answer, or says why it cannot. */
export async function explainWrongAnswer(
  inquiry: Inquiry,
  result: TestResult,
  output: string,
): Promise<TestResult> {
  const { session, problem, test } = inquiry;
  const failed = failedCases(result);
  const [first] = failed;
  // Where every case is missing, no input will explain it.
  if (first === undefined || sizeOf(output) === 0) return result;
  const input = session.fileOf(test.input);
  if (!inquiry.save && sizeOf(input) > SPLIT_UNASKED_MB * MB) {
    const command =
      typeof test.input === 'string' ? ['case', shownPath(input), String(first)] : inquiry.rerun(first);
    return withHint(
      result,
      `The input is large, so it was not split. For case #${first}: ${shellLine(['judge', ...command])}`,
    );
  }
  const whole = trySplit(session, problem, test, test.judging.kind === 'check');
  if (typeof whole === 'string') return result.cases?.total === 1 ? result : withHint(result, whole);

  const { split } = whole;
  const candidates = failed.filter((number) => number >= 1 && number <= split.count);
  if (candidates.length === 0) return result;
  const number = candidates.reduce((best, next) =>
    caseSize(split, next) < caseSize(split, best) ? next : best,
  );
  const alone = split.count === 1 ? 'same' : await tryAlone(inquiry, whole, number, output);
  if (!split.certain && alone !== 'same') {
    const doubt = `The input seems to split as "${split.shape}", but the solution does not confirm that for case #${number}`;
    return withHint(result, `${doubt}, so no input is shown. State the shape with "cases:" in problem.yaml.`);
  }

  const differences = differencesFor(whole, number, output, result.differences ?? []).map((difference) =>
    split.certain && difference.case !== null && difference.case <= split.count
      ? { ...difference, input: shownInput(whole, difference.case) }
      : difference,
  );
  const shown = withCase(inquiry, whole, number, { ...result, differences });
  if (test.judging.kind === 'check' && shown.failingCase) {
    Object.assign(shown.failingCase, {
      output: shownAnswer(whole, output, number),
      answer: shownAnswer(whole, whole.answer, number),
    });
  }
  if (alone === 'same' || alone === 'unknown') return shown;
  const change = alone === 'right' ? 'the right answer' : 'another answer';
  return withHint(
    shown,
    `Alone, case #${number} gets ${change}. State is probably leaking between cases: reset it for each one.`,
  );
}
