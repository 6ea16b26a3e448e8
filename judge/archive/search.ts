import { type ArchiveEntry, type ArchiveFilter, CONTESTS } from '../model/archive.ts';
import { UsageError } from '../model/errors.ts';
import { suggest } from '../model/names.ts';

// Finds problems by what people call them. Only their paths are known before a download.

/** As the archive made its slugs: "Won't" gave `wont`, and "Erdős" `erds`. */
function wordsOf(text: string): string[] {
  return text
    .toLowerCase()
    .replace(/['’.]|[^\0-~]/gu, '')
    .split(/[^a-z\d]+/)
    .filter(Boolean);
}

function squashed(text: string): string {
  return wordsOf(text).join('');
}

/** The "a" of "round a" and the "code" of "code jam" are not to be found by themselves. */
function termsOf(text: string): string[] {
  const joined = wordsOf(text)
    .join(' ')
    .replace(/\b(code) (jam)\b|\b(kick) (start)\b|\b(round) (\d[a-c]?|[a-h])\b/g, '$1$2$3$4$5$6')
    .replace(/\bi o\b/g, 'io');
  return joined.split(' ').filter(Boolean);
}

function holds(text: string, terms: string[], match: 'whole' | 'start'): boolean {
  const own = [...wordsOf(text), ...termsOf(text), ...text.split('/').map(squashed)];
  const isLoose = (term: string) => match === 'start' && term.length > 2;
  return terms.every((term) => own.some((word) => word === term || (isLoose(term) && word.startsWith(term))));
}

function describes({ path, year }: ArchiveEntry, terms: string[], match: 'whole' | 'start'): boolean {
  return holds(`${path}/${year}`, terms, match);
}

/** The entries that a name stands for exactly: a slug, a title, or the end of a path. */
export function namedExactly<Entry extends ArchiveEntry>(entries: Entry[], name: string): Entry[] {
  if (name.includes('/')) {
    const suffix = `/${name.replace(/\/$/, '')}`;
    const byPath = entries.filter(({ path }) => `/${path}`.endsWith(suffix));
    if (byPath.length > 0) return byPath;
  }
  const wanted = squashed(name);
  return wanted === '' ? [] : entries.filter(({ slug }) => squashed(slug) === wanted);
}

/** The best matches for what was typed. A closer kind of match hides all looser ones. */
export function bestMatches(entries: ArchiveEntry[], query: string): ArchiveEntry[] {
  const exact = namedExactly(entries, query);
  const terms = termsOf(query);
  if (exact.length > 0 || terms.length === 0) return exact;
  const whole = entries.filter((entry) => describes(entry, terms, 'whole'));
  const found = whole.length > 0 ? whole : entries.filter((entry) => describes(entry, terms, 'start'));
  const namedInFull = found.filter(({ slug }) => termsOf(slug).every((term) => terms.includes(term)));
  return namedInFull.length > 0 ? namedInFull : found;
}

function contestNamed(name: string): string {
  const contest = Object.entries(CONTESTS).find((names) => names.map(squashed).includes(squashed(name)));
  if (contest) return contest[0];
  throw new UsageError(`There is no contest "${name}". ${suggest(name, Object.keys(CONTESTS))}`);
}

/** "1a", "round 1", "A" and "qual" all name rounds. */
function isRound(round: string, wanted: string): boolean {
  const terms = termsOf(/^(\d[a-c]?|[a-h])$/i.test(wanted) ? `round ${wanted}` : wanted);
  return terms.length > 0 && holds(round, terms, 'start');
}

export function filterEntries<Entry extends ArchiveEntry>(entries: Entry[], filter: ArchiveFilter): Entry[] {
  const contest = filter.contest === undefined ? undefined : contestNamed(filter.contest);
  const terms = termsOf(filter.words.join(' '));
  return entries.filter(
    (entry) =>
      (contest ?? entry.contest) === entry.contest &&
      (filter.year ?? entry.year) === entry.year &&
      (filter.round === undefined || isRound(entry.round, filter.round)) &&
      describes(entry, terms, 'start'),
  );
}
