import { caseSize, writeCases } from '../../cases/extract.ts';
import { type Cases, isMatrix, mayBeOneList, splitTest } from '../../cases/find-cases.ts';
import { fewestCasesUpTo, firstFailingCase } from '../../cases/search.ts';
import type { CaseRange } from '../../model/case-run.ts';
import { UsageError } from '../../model/errors.ts';
import { withDiagnostic } from '../../model/result.ts';
import { type Counterexample, freshFiles, type Setup, tryInput, writesAnswers } from './round.ts';
import { addsUp, isVouchedFor, sameAnswerCheck } from './sound-cut.ts';

const TRIED_ALONE = 3;

function splitOf(setup: Setup, { files }: Counterexample): Cases | undefined {
  try {
    const test = { input: files.input, answer: writesAnswers(setup) ? files.answer : null };
    const found = splitTest(setup.problem, test, Boolean(setup.test.validators?.length));
    return found.kind === 'split' && found.count > 1 ? found : undefined;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const text = 'The input does not fit the shape under "cases:" in problem.yaml, so it is not cut.';
    setup.session.emit({ type: 'note', text });
    return undefined;
  }
}

async function fewestCases(
  setup: Setup,
  whole: Counterexample,
  split: Cases,
  hasTime: () => boolean,
): Promise<Counterexample> {
  const isSound = isVouchedFor(setup, split) ? () => true : sameAnswerCheck(setup, whole, split);
  const passAlone = new Set<number>();
  let best = whole;
  const keepsFailing = async (range: CaseRange): Promise<boolean> => {
    if (!hasTime()) return false;
    const files = freshFiles(setup);
    writeCases(whole.files.input, split, [range], files.input);
    const { seed, size } = whole;
    const part = await tryInput(setup, files, { seed, size, cut: { ...range, of: split.count } });
    if (!part && range.first === range.last) passAlone.add(range.last);
    if (part?.culprit !== 'solution' || part.test.verdict !== whole.test.verdict || !isSound(part))
      return false;
    best = part;
    return true;
  };

  const suspects = (whole.test.cases?.failed ?? [])
    .filter((number) => number >= 1 && number <= split.count)
    .sort((left, right) => caseSize(split, left) - caseSize(split, right));
  for (const number of suspects.slice(0, TRIED_ALONE)) {
    if (await keepsFailing({ first: number, last: number })) return best;
  }

  const last = await firstFailingCase(split.count, keepsFailing);
  if (last > 1 && (await keepsFailing({ first: last, last }))) return best;
  await fewestCasesUpTo(last, keepsFailing);
  const leaks = passAlone.has(last) && isSound(best) && ['WA', 'RE'].includes(best.test.verdict);
  return leaks ? { ...best, test: withDiagnostic(best.test, { kind: 'leaks-into-last' }) } : best;
}

/** Cuts an input down to one case that fails in the same way, or else to the fewest in a row that do. */
export async function cutCases(
  setup: Setup,
  whole: Counterexample,
  hasTime: () => boolean,
): Promise<Counterexample> {
  const split = splitOf(setup, whole);
  if (!split || isMatrix(whole.files.input, split)) return whole;
  const best = await fewestCases(setup, whole, split, hasTime);
  if (!best.cut || isVouchedFor(setup, split) || split.certain) return best;
  if (!(await addsUp(setup, whole, split, best.cut))) return whole;
  return mayBeOneList(split) ? { ...best, uncut: whole.files } : best;
}
