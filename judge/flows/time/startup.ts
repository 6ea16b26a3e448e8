import { plainComparison } from '../../model/judging.ts';
import type { Limits } from '../../model/limits.ts';
import type { LimitedTest } from '../../model/problem.ts';
import { plainTask } from '../../model/task.ts';

/** The test on which an empty program shows a runtime's start-up. The limits are a real test's, since they size a runtime's heap. */
export function emptyTest(limits: Limits): LimitedTest {
  const task = plainTask({ kind: 'compare', comparison: plainComparison() });
  return { name: 'start-up', set: 'start-up', input: { text: '' }, answer: { text: '' }, limits, task };
}
