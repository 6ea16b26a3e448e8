import { basename, join, parse } from 'node:path';
import type { Problem } from '../../model/problem.ts';
import { counted } from '../../model/wording.ts';
import { findContest, SETTINGS_SUFFIX } from '../pairing/contest.ts';
import { type Contents, contentsOf, filesOf, readLooseFolder } from './read.ts';

const NAMES_SHOWN = 6;

/** A loose folder, read as the problems of a contest. */
export class ContestFolder {
  readonly labels: string[];
  /** Whether a source is to be kept from some tests, or has settings of its own. */
  readonly isShared: boolean;
  readonly isInDoubt: boolean;
  readonly labelOf: (name: string) => string | undefined;
  readonly #folder: string;
  readonly #contents: Contents;

  static async open(folder: string): Promise<ContestFolder> {
    return new ContestFolder(folder, await contentsOf(folder));
  }

  /** Only a source or its settings can name a problem. This tells without pairing the tests, which may be thousands. */
  static async mayHaveLabels(folder: string): Promise<boolean> {
    const { files, sources } = await filesOf(folder);
    return sources.length > 0 || files.some((file) => file.endsWith(SETTINGS_SUFFIX));
  }

  private constructor(folder: string, contents: Contents) {
    const tests = contents.pairs.map(({ name }) => name);
    const { labels, labelOf, isInDoubt } = findContest(contents.files, contents.sources, tests);
    this.isInDoubt = isInDoubt;
    this.#contents = contents;
    this.labels = labels;
    this.labelOf = labelOf;
    this.#folder = folder;
    this.isShared = labels.length > 1 || labels.some((label) => this.#settingsOf(label));
  }

  /** The sources that bear the label alone, or else those that start with it. */
  sourcesOf(label: string): string[] {
    const sources = this.#contents.sources.filter((file) => this.labelOf(parse(file).name) === label);
    const exact = sources.filter((file) => parse(file).name.toLowerCase() === label);
    return (exact.length > 0 ? exact : sources).map((file) => join(this.#folder, file));
  }

  /** It gets every test that is not another problem's. Without a label, those are the tests that are nobody's. */
  async read(label: string | undefined): Promise<Problem> {
    const isOwn = (name: string) => (this.labelOf(name) ?? label) === label;
    const pairs = this.#contents.pairs.filter(({ name }) => isOwn(name));
    const sources = this.#contents.sources.filter((file) => isOwn(parse(file).name));
    const settingsFile = label && this.#settingsOf(label);
    const problem = await readLooseFolder(this.#folder, {
      ...this.#contents,
      label,
      pairs,
      sources,
      settingsFile,
    });
    const [only, rival] = label ? this.sourcesOf(label) : [];
    const others = this.#contents.pairs.length - pairs.length;
    const names =
      pairs
        .slice(0, NAMES_SHOWN)
        .map(({ name }) => name)
        .join(', ') + (pairs.length > NAMES_SHOWN ? ', …' : '');
    const note = `By their names, ${label ?? 'this source'} has ${names || 'no test'}, and other problems have ${counted(others, 'test')}.`;
    return {
      ...problem,
      name: label ?? basename(this.#folder),
      solution: only && !rival ? { path: only } : null,
      notes: [...(others > 0 ? [note] : []), ...(problem.notes ?? [])],
    };
  }

  #settingsOf(label: string): string | undefined {
    return this.#contents.files.find((file) => file.toLowerCase() === label + SETTINGS_SUFFIX);
  }
}
