import type { Listener, ListItem, RunEvent } from '../../model/events.ts';
import { judgedMs, type SolutionResult } from '../../model/result.ts';
import { isFailure, VERDICTS, type Verdict } from '../../model/verdict.ts';
import { clip, counted, formatDuration } from '../../model/wording.ts';
import { escapeLine } from '../escape.ts';
import { describeTests } from './details.ts';
import type { Screen } from './screen.ts';

function resultLine(screen: Screen, { problem, solution, verdict, message, tests, suite }: SolutionResult) {
  const ms = suite?.wallMs ?? tests.reduce((slowest, test) => Math.max(slowest, judgedMs(test)), 0);
  const reason = message ?? tests.find((test) => isFailure(test.verdict))?.message;
  const columns = [
    screen.verdict(verdict),
    escapeLine(solution || problem),
    message === null && screen.colors.dim(`${describeTests(tests)}  ${formatDuration(ms)}`),
    reason && escapeLine(clip(reason.trim().replace(/\s+/g, ' '), 100)),
  ];
  return columns.filter(Boolean).join('  ');
}

function sumUp(screen: Screen, total: string, verdicts: Verdict[], seed: number | undefined): void {
  const counts = VERDICTS.flatMap((verdict) => {
    const { length } = verdicts.filter((given) => given === verdict);
    return length > 0 ? `${length} ${verdict}` : [];
  });
  screen.print(`${total}: ${counts.join(', ')}${seed === undefined ? '' : `; seed ${seed}`}`);
  if (verdicts.some(isFailure)) screen.print(screen.colors.dim('To see one in full: judge run FILE'));
}

/** A repository of katas, or a contest: one line for each result, and a count of the verdicts. */
export function listReporter(screen: Screen, list: { of: ListItem; count: number }): Listener<RunEvent> {
  const verdicts: Verdict[] = [];
  return (event) => {
    if (event.type === 'note') screen.show(event);
    if (event.type !== 'result') return;
    screen.print(resultLine(screen, event.result));
    const done = verdicts.push(event.result.verdict);
    if (done < list.count) screen.status(`${done} of ${list.count}`);
    else sumUp(screen, counted(list.count, list.of), verdicts, event.result.suite?.seed);
  };
}
