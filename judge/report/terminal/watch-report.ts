import type { WatchEvent } from '../../model/events.ts';
import { withAdvice } from '../advice.ts';
import { escapeControls, escapeLine } from '../escape.ts';
import { RunReport } from './run-report.ts';
import type { Screen } from './screen.ts';

/** Prints one run after another. On a terminal each starts on a clear screen. */
export function watchReporter(screen: Screen, alwaysStderr?: boolean) {
  const { dim } = screen.colors;
  let reporter = new RunReport(screen, alwaysStderr);
  return {
    show(event: WatchEvent) {
      if (event.type === 'changed') {
        reporter.stop();
        reporter = new RunReport(screen, alwaysStderr);
        screen.clear();
        const more = event.paths.length > 1 ? ` and ${event.paths.length - 1} more` : '';
        screen.print(dim(`${escapeLine(event.paths[0] ?? '')}${more} changed.`));
      } else if (event.type === 'waiting') {
        reporter.stop();
        screen.print(
          ...(event.error === null ? [] : [escapeControls(withAdvice(event.error, event.advice))]),
          dim('Waiting for a save. Ctrl-C ends.'),
        );
      } else reporter.show(event);
    },
    stop: () => reporter.stop(),
  };
}
