import { caseTest, demandCase, guessNote, saveCase, shownInput, trySplit } from '../../cases/case-test.ts';
import type { LimitedProblem } from '../../engine/limits.ts';
import type { Session } from '../../engine/session.ts';
import { UsageError } from '../../model/errors.ts';

/** The problem cut down to one case of one test: `judge run --case`. */
export function chooseCase(
  session: Session,
  problem: LimitedProblem,
  request: { sets?: string[]; case: number; save?: boolean },
): LimitedProblem {
  const named = problem.tests.filter(({ name }) => request.sets?.includes(name));
  const [test, ...others] = named.length > 0 ? named : problem.tests;
  if (!test || others.length > 0) {
    const names = problem.tests.slice(0, 10).map(({ name }) => name);
    throw new UsageError(`--case needs one test. Choose it with --set: ${names.join(', ')}.`);
  }
  if (test.judging.kind === 'interact') throw new UsageError('--case cannot take an interactive test apart.');
  if (test.missing !== undefined) return { ...problem, tests: [test] };
  const whole = trySplit(session, problem, test);
  if (typeof whole === 'string') throw new UsageError(whole);
  demandCase(test.name, whole.split, request.case);
  if (!whole.split.certain) session.emit({ type: 'note', text: guessNote(test.name, whole.split) });

  const alone = caseTest(session, whole, request.case);
  if (request.save) session.emit({ type: 'note', text: saveCase(problem, alone) });
  const input = shownInput(whole, request.case).join('\n  ');
  session.emit({
    type: 'note',
    text: `Case #${request.case} of ${test.name} runs as case #1, with the input\n  ${input}`,
  });
  return { ...problem, tests: [alone], score: undefined, archivePath: undefined };
}
