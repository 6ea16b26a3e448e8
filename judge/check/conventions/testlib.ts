import { capturedText } from '../../model/measurement.ts';
import { type ConventionRules, looksLikeCrash } from './convention.ts';

const [OK, FAIL, POINTS] = [0, 3, 7];
/** Wrong answer, wrong output format, extra output, and an early end of the output. */
const REJECTIONS = [1, 2, 4, 8];
const OWN_WORDS = /^(wrong answer|wrong output format|unexpected eof)\b/m;

export const testlib: ConventionRules = {
  checkerArgs: ({ input, output, answer }) => [input, output, answer],
  interactorArgs: ({ input, output, answer }) => [input, output, answer],
  acceptCode: OK,
  read({ exitCode, stderr }) {
    const said = capturedText(stderr).trim();
    if (/^FAIL\b/m.test(said))
      return { outcome: 'broken', message: 'reports a fault of its own or of the answer' };
    // This one exits with its own number, which may be any of the other codes.
    if (/^partially correct\b/m.test(said)) return { outcome: 'rejected', message: said };
    if (exitCode === OK && !OWN_WORDS.test(said)) return { outcome: 'accepted', message: null };
    const points = Number(/^points (\S+)/m.exec(said)?.[1]);
    if (exitCode === POINTS && Number.isFinite(points))
      return { outcome: 'accepted', message: said, score: points };
    if (OWN_WORDS.test(said)) return { outcome: 'rejected', message: said };
    if (looksLikeCrash(said)) return { outcome: 'broken', message: 'crashed' };
    if (REJECTIONS.includes(exitCode ?? FAIL)) return { outcome: 'rejected', message: said || null };
    const hint =
      exitCode === 42 || exitCode === 43
        ? ' as a Kattis validator does; say so with --convention kattis'
        : '';
    return { outcome: 'broken', message: `exited with ${exitCode}${hint}` };
  },
};
