import { parse } from 'node:path';
import { sortNaturally } from '../../model/names.ts';
import { holdsInputs, holdsTests, isSource, suggestedRole } from '../roles.ts';

// Several problems in one folder, told apart by their names: a.cpp goes with a1.in, and b.cpp with B_input0.txt.

export interface Contest {
  /** In lower case: `a`, `c1`, `sum`. Each has a source or settings, and tests or settings. */
  labels: string[];
  /** The problem that a source or a test is named after, if any. */
  labelOf(name: string): string | undefined;
}

export const SETTINGS_SUFFIX = '.problem.yaml';

/** The `a` of `a_watermelon` and of `A - Watermelon`. */
const INDEX = /^[a-z]\d?(?=[-_. ])/;

/** `a1`, `a-small` and `a/1` start with the word `a`. `ab` does not, and neither does `10` with `1`. */
export function startsWithWord(name: string, word: string): boolean {
  const [last, next] = [word.at(-1) ?? '', name.charAt(word.length)];
  const areBoth = (kind: RegExp) => kind.test(last) && kind.test(next);
  return name.startsWith(word) && !areBoth(/\p{L}/u) && !areBoth(/\d/);
}

function labelFinder(labels: string[]): Contest['labelOf'] {
  const longestFirst = labels.toSorted((left, right) => right.length - left.length);
  return (given) => {
    const name = given.toLowerCase();
    // The first test of c1.cpp may well be c11.in.
    const runsOn = (label: string) => /^[a-z]\d$/.test(label) && name.startsWith(label);
    return longestFirst.find((label) => startsWithWord(name, label)) ?? longestFirst.find(runsOn);
  };
}

/** `files` are all those of the folder. */
export function findContest(files: string[], tests: { name: string }[]): Contest {
  const declared = files.flatMap((file) =>
    file.endsWith(SETTINGS_SUFFIX) ? file.slice(0, -SETTINGS_SUFFIX.length).toLowerCase() : [],
  );
  const stems = new Set(
    files
      .filter((file) => isSource(file) && !suggestedRole(file)?.isSure)
      .map((file) => parse(file).name.toLowerCase())
      .flatMap((stem) => [stem, INDEX.exec(stem)?.[0] ?? stem])
      .filter((stem) => holdsTests(stem) !== 'yes' && !holdsInputs(stem)),
  );
  // Beside a.cpp, a2.cpp is another try, and a2.in another test.
  const isRetry = (stem: string) => /\D[-_]?\d+$/.test(stem) && stems.has(stem.replace(/[-_]?\d+$/, ''));
  const ownerOf = labelFinder([...declared, ...[...stems].filter((stem) => !isRetry(stem))]);
  const owners = tests.map(({ name }) => ownerOf(name));
  // 1.in is a problem's name only where every test has a source of its number.
  const isPlain = (label: string | undefined): label is string =>
    label !== undefined && (/\D/.test(label) || !owners.includes(undefined));
  const labels = [...new Set([...declared, ...owners.filter(isPlain)])];
  return { labels: sortNaturally(labels), labelOf: labelFinder(labels) };
}
