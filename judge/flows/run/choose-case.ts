import { caseTest, demandCase, guessNote, shownInput, trySplit } from '../../cases/case-test.ts';
import { saveCase } from '../../diagnose/failing-case.ts';
import type { Session } from '../../engine/session.ts';
import { UsageError } from '../../model/errors.ts';
import type { LimitedProblem } from '../../model/problem.ts';
import { NO_SCORING } from '../../model/scoring/scoring.ts';
import { isInteractive } from '../../model/task.ts';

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
    throw new UsageError(`${problem.name} has several tests, and a case belongs to one.`, {
      kind: 'choose-test',
      names,
    });
  }
  if (isInteractive(test)) throw new UsageError('An interactive test cannot be cut into cases.');
  if (test.missing !== undefined) return { ...problem, tests: [test] };
  const whole = trySplit(session.scratch, problem, test);
  if (typeof whole === 'string') throw new UsageError(whole);
  demandCase(test.name, whole.split, request.case);
  if (!whole.split.certain) session.emit({ type: 'note', text: guessNote(test.name, whole.split) });

  const alone = caseTest(session.scratch, whole, request.case);
  const input = shownInput(whole, request.case).join('\n  ');
  session.emit({
    advice: request.save ? saveCase(problem, alone) : undefined,
    type: 'note',
    text: `Case #${request.case} of ${test.name} runs as case #1, with the input\n  ${input}`,
  });
  return { ...problem, tests: [alone], scoring: NO_SCORING, archivePath: undefined };
}
