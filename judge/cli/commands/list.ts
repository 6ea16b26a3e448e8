import { listProblems } from '../../flows/list.ts';
import { isNearRound } from '../../flows/targets/targets.ts';
import { UsageError } from '../../model/errors.ts';
import { bestScore } from '../../model/round/standing.ts';
import { entryJson, problemJson } from '../../report/documents.ts';
import { roundJson } from '../../report/round.ts';
import { printEntries, printProblems } from '../../report/terminal/problem-list.ts';
import { printRounds } from '../../report/terminal/round-report.ts';
import { defineCommand } from '../command.ts';
import { EXIT } from '../exit-codes.ts';
import { printJson, screenFor } from '../output.ts';
import { jsonFlag } from '../shared-flags.ts';
import { wholeNumber } from '../values.ts';

export const command = defineCommand({
  usage: '[folder] [words..]',
  flags: {
    archive: { kind: 'switch', describe: "List Google's archive, as judge get knows it" },
    contest: { kind: 'value', describe: 'Only codejam, kickstart, codejam_to_io or farewell' },
    year: { kind: 'value', describe: 'Only this year' },
    round: { kind: 'value', describe: 'Only this round: qual, 1a, 2, finals, b' },
    solved: { kind: 'switch', describe: 'Only what you have solved' },
    unsolved: { kind: 'switch', describe: 'Only what you have not solved' },
    rounds: { kind: 'switch', describe: 'List the rounds that you have sat' },
    ...jsonFlag,
  },
  examples: [
    ['list', 'The problems of this workspace'],
    ['list --year 2019 --round qual', "One round of Google's archive"],
    ['list ~/coding-competitions-archive pancake', 'Search a copy of the archive'],
  ],
  async run({ positionals, flags }) {
    const { archive, contest, round, solved, unsolved } = flags;
    if (solved && unsolved) throw new UsageError('Give --solved or --unsolved, not both.');
    const screen = screenFor(flags.json);
    const satRounds = async () => (await import('../../flows/practice/practice.ts')).listRounds(screen.show);
    if (
      flags.rounds ||
      (isNearRound() && positionals.length === 0 && Object.keys(flags).every((name) => name === 'json'))
    ) {
      if (flags.json) printJson({ rounds: (await satRounds()).map(roundJson) });
      else printRounds(screen, await satRounds());
      return EXIT.accepted;
    }
    const listing = await listProblems({
      words: positionals,
      archive,
      contest,
      round,
      year: wholeNumber('--year', flags.year, 1000, 9999),
      solved: unsolved ? false : solved || undefined,
    });
    if ('entries' in listing) {
      const { entries } = listing;
      const rounds = (await satRounds()).filter(({ path }) =>
        entries.some((entry) => entry.path.startsWith(`${path}/`)),
      );
      const problems = entries.map((entry) => ({
        ...entryJson(entry),
        score: bestScore(rounds, entry.path),
      }));
      if (flags.json) printJson({ problems, rounds: rounds.map(roundJson) });
      else printEntries(screen, entries, rounds);
      return EXIT.accepted;
    }
    const { problems, unreadable } = listing;
    if (flags.json) printJson({ problems: problems.map(problemJson), unreadable });
    else printProblems(screen, problems);
    for (const { message } of unreadable) screenFor(true).show({ type: 'note', text: message });
    return unreadable.length > 0 ? EXIT.usage : EXIT.accepted;
  },
});
