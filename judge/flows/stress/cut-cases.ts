import { type CaseRange, caseSize, writeCases } from '../../cases/extract.ts';
import { withoutLabel } from '../../cases/label-text.ts';
import type { Split } from '../../cases/split.ts';
import { readEnd } from '../../files/text.ts';
import { UsageError } from '../../model/errors.ts';
import { MB } from '../../model/limits.ts';
import { withHint } from '../../model/result.ts';
import { splitTest } from '../cases/split-test.ts';
import { type Counterexample, freshFiles, type Rig, tryInput, writesAnswers } from './round.ts';

const TRIED_ALONE = 3;
const COMPARED_BYTES = 16 * MB;
const LEAK_HINT =
  'The last of these cases passes when it is alone, so state is probably leaking from one case to the next.';

function answerLines(path: string): string[] {
  return readEnd(path, 'head', COMPARED_BYTES)
    .toString('latin1')
    .split('\n')
    .map(withoutLabel)
    .filter(Boolean);
}

/**
 * A wrong split gives a malformed input, on which any two programs may differ. Without a validator
 * or a stated shape, a cut counts only if the trusted solution answers it as it did in the whole.
 */
function soundnessCheck(rig: Rig, whole: Counterexample, split: Split): (part: Counterexample) => boolean {
  if (rig.test.validators?.length || rig.problem.caseShape !== undefined) return () => true;
  const lines = writesAnswers(rig) ? answerLines(whole.files.answer) : [];
  if (lines.length < split.count) return () => false;
  return ({ files, cut }) => {
    const isLineEach = cut !== null && lines.length === split.count;
    const theirs = isLineEach ? lines.slice(cut.first - 1, cut.last) : lines;
    return `\n${theirs.join('\n')}\n`.includes(`\n${answerLines(files.answer).join('\n')}\n`);
  };
}

function splitOf(rig: Rig, { files }: Counterexample): Split | undefined {
  try {
    const found = splitTest(rig.problem, files.input, writesAnswers(rig) ? files.answer : null);
    return found.kind === 'split' && found.count > 1 ? found : undefined;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const text = 'The input does not fit the shape under "cases:" in problem.yaml, so it is not cut.';
    rig.session.emit({ type: 'note', text });
    return undefined;
  }
}

/** Cuts an input down to one case that fails in the same way, or else to the fewest in a row that do. */
export async function cutCases(
  rig: Rig,
  whole: Counterexample,
  hasTime: () => boolean,
): Promise<Counterexample> {
  const split = splitOf(rig, whole);
  if (!split) return whole;
  const isSound = soundnessCheck(rig, whole, split);
  const passAlone = new Set<number>();
  let best = whole;
  const keepsFailing = async (range: CaseRange): Promise<boolean> => {
    if (!hasTime()) return false;
    const files = freshFiles(rig);
    writeCases(whole.files.input, split, range, files.input);
    const { seed, size } = whole;
    const part = await tryInput(rig, files, { seed, size, cut: { ...range, of: split.count } });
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

  const last = await bisect(split.count, 0, (end) => keepsFailing({ first: 1, last: end }));
  if (last > 1 && (await keepsFailing({ first: last, last }))) return best;
  await bisect(1, last, (first) => keepsFailing({ first, last }));
  const leaks = passAlone.has(last) && isSound(best) && ['WA', 'RE'].includes(best.test.verdict);
  return leaks ? { ...best, test: withHint(best.test, LEAK_HINT) } : best;
}

/** The number nearest to `passing` that still fails, searched from one that is known to. */
export async function bisect(
  failing: number,
  passing: number,
  fails: (number: number) => Promise<boolean>,
): Promise<number> {
  if (Math.abs(failing - passing) <= 1) return failing;
  const middle = Math.floor((failing + passing) / 2);
  return (await fails(middle)) ? bisect(middle, passing, fails) : bisect(failing, middle, fails);
}
