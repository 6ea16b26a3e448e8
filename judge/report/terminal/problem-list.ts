import { CONTESTS, type Download, type ListedEntry } from '../../model/archive.ts';
import type { Problem } from '../../model/problem.ts';
import { bestScore, type Standing } from '../../model/round/standing.ts';
import { formatPoints } from '../../model/score.ts';
import { counted, shellLine } from '../../model/wording.ts';
import { printRounds } from './round-report.ts';
import { type Screen, tableLines } from './screen.ts';

const CONTEST_NAMES = new Map<string, string>(Object.entries(CONTESTS));
const NOTHING = 'No problem matches.';

export function printProblems(screen: Screen, problems: Problem[]): void {
  const rows = problems.map(({ name, title, tests }) => [name, title, counted(tests.length, 'test')]);
  screen.print(...(rows.length > 0 ? tableLines(rows) : [NOTHING]));
}

/** One line for each problem, so that grep finds it with its round. */
export function printEntries(screen: Screen, entries: ListedEntry[], rounds: Standing[]): void {
  const { green, dim } = screen.colors;
  const pointsOf = (path: string) => {
    const score = bestScore(rounds, path);
    return score ? `${formatPoints(score)} points` : '';
  };
  const isMixed = entries.some(({ folder }) => folder === null);
  const rows = tableLines(
    entries.map(({ contest, year, round, slug, title, folder, path }) => [
      `${CONTEST_NAMES.get(contest)} ${year}`,
      round
        .replace(/^coding_practice_with_kick_start(_\d{4}_-_.*)?/, 'practice')
        .replace(/^code_jam_to_io_/, ''),
      slug,
      isMixed && folder ? `${title} (downloaded)` : title,
      pointsOf(path),
    ]),
  );
  const solved = entries.filter((entry) => entry.solved).length;
  screen.print(
    ...rows.map((row, index) => `${entries[index]?.solved ? green('✓') : ' '} ${row}`),
    entries.length > 0 ? dim(`${counted(entries.length, 'problem')}, ${solved} solved`) : NOTHING,
  );
  if (rounds.length > 0) printRounds(screen, rounds);
}

export function printDownloads(screen: Screen, downloads: Download[]): void {
  const example = downloads[0]?.name ?? '';
  screen.print(
    ...downloads.map(({ path, isNew }) => `${isNew ? 'Downloaded' : 'Already here:'} ${path}`),
    `  ${shellLine(['judge', 'show', example])}`,
    `  ${shellLine(['judge', 'run', example, 'SOLUTION'])}`,
  );
}
