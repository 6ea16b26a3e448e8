import { readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { isFile } from '../../files/listing.ts';
import { bytesToText, readEnd } from '../../files/text.ts';
import { DECIMAL } from '../../model/decimal.ts';
import type { Ruling } from '../../model/judging.ts';
import { capturedText } from '../../model/measurement.ts';
import type { ConventionRules, Papers } from './convention.ts';

const [ACCEPTED, REJECTED] = [42, 43];
const NOTE_BYTES = 8192;

function note({ feedback }: Papers, name: string): string | undefined {
  const path = join(feedback, name);
  return isFile(path) ? bytesToText(readEnd(path, 'head', NOTE_BYTES)).trim() : undefined;
}

function foundMessages({ feedback }: Papers, sought: string[]): string[] {
  const path = join(feedback, 'judgemessage.txt');
  const whole = isFile(path) ? readFileSync(path) : undefined;
  return sought.filter((text) => whole?.includes(text));
}

function args({ input, answer, feedback }: Papers): string[] {
  return [input, answer, feedback + sep];
}

export const kattis: ConventionRules = {
  checkerArgs: args,
  interactorArgs: args,
  acceptCode: ACCEPTED,
  read(run, papers, { soughtMessages }) {
    if (run.exitCode !== ACCEPTED && run.exitCode !== REJECTED) {
      const said = note(papers, 'judgeerror.txt') || note(papers, 'judgemessage.txt');
      return {
        outcome: 'broken',
        message: `exited with ${run.exitCode}, not with 42 or 43${said ? `: ${said}` : ''}`,
      };
    }
    const said = note(papers, 'judgemessage.txt') || note(papers, 'teammessage.txt');
    const ruling: Ruling =
      run.exitCode === ACCEPTED
        ? { outcome: 'accepted', message: said || null }
        : { outcome: 'rejected', message: said || capturedText(run.stderr).trim() || null };
    if (soughtMessages) ruling.foundMessages = foundMessages(papers, soughtMessages);
    for (const [key, name] of [
      ['score', 'score.txt'],
      ['scoreMultiplier', 'score_multiplier.txt'],
    ] as const) {
      const text = note(papers, name);
      if (text === undefined) continue;
      if (!DECIMAL.test(text)) {
        return { outcome: 'broken', message: `wrote ${JSON.stringify(text)} to ${name}, which is no number` };
      }
      // This format has no share for a rejected output.
      ruling[key] = ruling.outcome === 'accepted' ? Number(text) : 0;
    }
    return ruling;
  },
};

/** A checker module behind its driver: a Kattis validator that also says which cases failed. */
export const checkerModule: ConventionRules = {
  ...kattis,
  read(run, papers, helper) {
    const ruling = kattis.read(run, papers, helper);
    if (ruling.outcome === 'broken') return { outcome: 'broken', message: 'crashed' };
    const tally = join(papers.feedback, 'cases.json');
    return isFile(tally) ? { ...ruling, cases: JSON.parse(readFileSync(tally, 'utf8')) } : ruling;
  },
};
