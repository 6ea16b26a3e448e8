import { capturedText } from '../../model/measurement.ts';
import { type ConventionRules, looksLikeCrash } from './convention.ts';

const [OK, FAIL, POINTS] = [0, 3, 7];
/** Wrong answer, wrong output format, extra output, and an early end of the output. */
const REJECTIONS = [1, 2, 4, 8];
const RULING_WORD = /^(FAIL|wrong answer|wrong output format|unexpected eof|partially correct)\b/m;

export const testlib: ConventionRules = {
  checkerArgs: ({ input, output, answer }) => [input, output, answer],
  interactorArgs: ({ input, output, answer }) => [input, output, answer],
  acceptCode: OK,
  scoreCode: POINTS,
  read({ exitCode, stderr }) {
    const said = capturedText(stderr).trim();
    const word = RULING_WORD.exec(said)?.[1];
    if (exitCode === OK && /^ok\b/m.test(said)) return { outcome: 'accepted', message: null };
    // `partially correct` exits with its own number, which may be any of the other codes.
    if (word === 'FAIL' || (exitCode === FAIL && word !== 'partially correct' && !looksLikeCrash(said)))
      return { outcome: 'broken', message: 'reports a fault of its own or of the answer' };
    if (exitCode === POINTS && /^points /m.test(said)) {
      const points = Number(/^points (\S+)/m.exec(said)?.[1]);
      return { outcome: 'accepted', message: said, score: Number.isFinite(points) ? points : undefined };
    }
    if (word) return { outcome: 'rejected', message: said };
    if (exitCode === OK) return { outcome: 'accepted', message: null };
    if (looksLikeCrash(said)) return { outcome: 'broken', message: 'crashed' };
    if (REJECTIONS.includes(exitCode ?? FAIL)) return { outcome: 'rejected', message: said || null };
    const hint =
      exitCode === 42 || exitCode === 43
        ? ' as a Kattis validator does; say so with --convention kattis'
        : '';
    return { outcome: 'broken', message: `exited with ${exitCode}${hint}` };
  },
};
