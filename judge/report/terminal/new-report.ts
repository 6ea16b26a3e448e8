import type { Listener } from '../../model/events.ts';
import type { ListenEvent, NewProblem, SavedTest } from '../../model/new-problem.ts';
import { shellLine } from '../../model/wording.ts';
import { escapeLine } from '../escape.ts';
import { indented, type Screen } from './screen.ts';

// What judge new, judge add and judge listen print.

export function savedTestLine({ input, answer, isNew }: SavedTest): string {
  const files = escapeLine(answer === null ? input : `${input} and ${answer}`);
  return isNew ? `Saved as ${files}` : `This test is already there: ${files}`;
}

export function printNewProblem(screen: Screen, problem: NewProblem, place = ''): void {
  const { bold, dim, yellow } = screen.colors;
  const { slug, title, files, isNew, notes, targets = [slug] } = problem;
  const remarks = [title !== slug && escapeLine(title), !isNew && 'was already there', place].filter(Boolean);
  screen.print(
    bold(escapeLine(slug)) + (remarks.length > 0 ? dim(`  (${remarks.join(', ')})`) : ''),
    ...indented(2, [
      ...files.map(escapeLine),
      ...notes.map((note) => `${yellow('note:')} ${escapeLine(note)}`),
      `${dim('Judge it:')} ${escapeLine(shellLine(['judge', 'run', ...targets]))}`,
    ]),
  );
}

export function listenReporter(screen: Screen): Listener<ListenEvent> {
  return (event) => {
    if (event.type === 'listening') {
      screen.print(
        `Listening on port ${event.port} for Competitive Companion; problems go to ${escapeLine(event.workspace)}.`,
        screen.colors.dim("Click the extension's green plus on a problem or a contest. Ctrl-C stops."),
      );
    } else if (event.type === 'imported') {
      printNewProblem(screen, event.problem, event.of > 1 ? `${event.number} of ${event.of}` : '');
    } else if (event.type === 'refused') {
      screen.print(`${screen.colors.red('refused:')} ${escapeLine(event.reason)}`);
    } else screen.show(event);
  };
}
