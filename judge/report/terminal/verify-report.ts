import type { Listener } from '../../model/events.ts';
import type { Finding, VerifyEvent } from '../../model/verification.ts';
import { counted } from '../../model/wording.ts';
import { messageOf } from '../advice.ts';
import { escapeLine } from '../escape.ts';
import { quotedLines } from './details.ts';
import { indented, type Screen } from './screen.ts';

export function verifyReporter(screen: Screen): Listener<VerifyEvent> {
  const { bold, dim, green, red, magenta } = screen.colors;
  const marks = { ok: green('ok  '), failed: red('FAIL'), unknown: magenta('??  '), remark: dim('note') };
  let problem: string | undefined;
  return (event) => {
    if (event.type === 'jobs') {
      const { run, stored } = event.jobs;
      const line = `Stored results were used for ${stored} of ${counted(run + stored, 'run')}. --fresh repeats them.`;
      return stored > 0 ? screen.print(dim(line)) : undefined;
    }
    if (event.type !== 'finding') return screen.show(event);
    const { finding } = event;
    if (finding.problem !== problem) screen.print(bold(escapeLine(finding.problem)));
    problem = finding.problem;
    // The JSON and the library keep the released word.
    const topic = finding.topic === 'attempt' ? 'solution' : finding.topic;
    const [first, ...rest] = quotedLines(messageOf(finding), { head: 10, tail: 3 });
    screen.print(`  ${marks[finding.status]}  ${dim(topic.padEnd(10))}  ${first}`, ...indented(20, rest));
  };
}

export function printVerifySummary(screen: Screen, findings: Finding[]): void {
  const count = (status: Finding['status']) => findings.filter((finding) => finding.status === status).length;
  const parts = [`${counted(count('ok'), 'check')} passed`];
  if (count('failed') > 0) parts.push(screen.colors.red(`${count('failed')} failed`));
  if (count('unknown') > 0) parts.push(screen.colors.magenta(`${count('unknown')} could not be made`));
  screen.print(`${parts.join(', ')}.`);
}
