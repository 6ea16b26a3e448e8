import { DECIMAL } from '../../model/decimal.ts';
import type { CheckerResult } from '../../model/judging.ts';
import { capturedText } from '../../model/measurement.ts';
import { type ConventionRules, looksLikeCrash } from './convention.ts';

const [OK, FAIL, POINTS] = [0, 3, 7];
/** Wrong answer, wrong output format, extra output, and an early end of the output. */
const REJECTIONS = [1, 2, 4, 8];
const VERDICT_WORD = /^(FAIL|wrong answer|wrong output format|unexpected eof|partially correct)\b/m;

function pointsResult(said: string, acceptsZero = false): CheckerResult {
  const points = /^points (\S+)/m.exec(said)?.[1] ?? '';
  const score = DECIMAL.test(points) ? Number(points) : Number.NaN;
  if (!Number.isFinite(score) || score < 0)
    return { outcome: 'broken', message: 'gives points, but no number of them from 0 up' };
  return { outcome: score > 0 || acceptsZero ? 'accepted' : 'rejected', message: said, score };
}

/** testlib leaves the scale of `_pc(N)` to the judge; here it is percent. */
function partialResult(said: string): CheckerResult {
  const percent = Number(/^partially correct \((\d+)\)/m.exec(said)?.[1] ?? 0);
  if (percent > 100) return { outcome: 'broken', message: `gives ${percent} percent of a test` };
  return { outcome: percent < 100 ? 'rejected' : 'accepted', message: said, scoreMultiplier: percent / 100 };
}

export const testlib: ConventionRules = {
  checkerArgs: ({ input, output, answer }) => [input, output, answer],
  interactorArgs: ({ input, output, answer }) => [input, output, answer],
  acceptCode: OK,
  scoreCode: POINTS,
  read({ exitCode, stderr }, _files, { acceptsZero }) {
    const said = capturedText(stderr).trim();
    const word = VERDICT_WORD.exec(said)?.[1];
    if (exitCode === OK && /^ok\b/m.test(said)) return { outcome: 'accepted', message: null };
    // `partially correct` exits with its own number, which may be any of the other codes.
    if (word === 'partially correct') return partialResult(said);
    if (word === 'FAIL' || (exitCode === FAIL && !looksLikeCrash(said)))
      return { outcome: 'broken', message: 'reports a fault of its own or of the answer' };
    if (exitCode === POINTS && /^points\b/m.test(said)) return pointsResult(said, acceptsZero);
    if (word) return { outcome: 'rejected', message: said };
    if (exitCode === OK) return { outcome: 'accepted', message: null };
    if (looksLikeCrash(said)) return { outcome: 'broken', message: 'crashed' };
    if (REJECTIONS.includes(exitCode ?? FAIL)) return { outcome: 'rejected', message: said || null };
    const isKattis = exitCode === 42 || exitCode === 43;
    return {
      outcome: 'broken',
      message: `exited with ${exitCode}`,
      diagnostics: isKattis ? [{ kind: 'kattis-exit-code' }] : [],
    };
  },
};
