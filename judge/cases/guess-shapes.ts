import type { Lines } from './lines.ts';
import { fixedLines, type Section, toSteps, usesEveryHeader, type Variable } from './sections.ts';
import type { Shape, Step } from './shape.ts';

/** A shape worth trying. Its cost, in bits, says how unusual it is: each bit halves its odds. */
export interface Guess {
  shape: Shape;
  cost: number;
}

/** Where the cases begin, and how many there are. */
export interface Opening {
  lines: Lines;
  preamble: Step[];
  firstLine: number;
  caseCount: number;
}

const COST = {
  header: 1.5,
  laterHeader: 2.5,
  open: 4,
  idle: 3,
  term: 1,
  product: 5,
  values: 4,
  blanksCount: 3,
};
const FACTOR_COSTS = [0, 2.5, 4, 5];
/** Lines taken besides those that a header counts, and their costs. */
const EXTRA_LINES = [
  [0, 0],
  [1, 2],
  [-1, 2.5],
  [2, 3],
  [3, 4],
  [4, 4.5],
  [5, 6],
  [-2, 6],
  [-3, 6],
  [6, 7],
] as const;
const FEWEST_EXTRA_LINES = Math.min(...EXTRA_LINES.map(([extra]) => extra));
const WIDEST_HEADER = 8;
const MOST_HEADERS = 3;

/** A shape as far as it is built, and the line of the first case that it has reached. */
interface Draft {
  leadingLines: number;
  sections: Section[];
  unused: Variable[];
  line: number;
  cost: number;
}

/** All the shapes that cost more than `above` and at most `upTo`, and that suit the first case. */
export function guessShapes(opening: Opening, above: number, upTo: number): Guess[] {
  const { lines, preamble, firstLine, caseCount } = opening;
  const { blanksCount } = lines;
  const baseCost = blanksCount ? COST.blanksCount : 0;
  const lastEnd = lines.index.count + Number(blanksCount);
  // The first case must leave a line for each of the others.
  const latestEnd = lastEnd - (caseCount - 1);
  const guesses: Guess[] = [];

  function offer(cost: number, leadingLines: number, sections: Section[]): void {
    if (cost <= above || cost > upTo || !usesEveryHeader(sections)) return;
    guesses.push({ shape: { preamble, eachCase: toSteps(leadingLines, sections), blanksCount }, cost });
  }

  function addHeader(draft: Draft): void {
    const isFirst = draft.sections.length === 0;
    const headerCost = draft.cost + (isFirst ? COST.header : COST.laterHeader);
    if (headerCost + COST.term > upTo) return;
    const { width, numbers } = lines.summary(draft.line);
    for (const open of width > 1 && isFirst ? [false, true] : [false]) {
      if (!open && width > WIDEST_HEADER) continue;
      const header = { width: open ? 1 : width, open };
      const variables = numbers
        .slice(0, header.width)
        .map((value, column) => ({ header, column, value }))
        .filter(({ value }) => value >= 0);
      if (variables.length === 0) continue;
      const cost = headerCost + (open ? COST.open : 0);
      const next = { ...draft, unused: [...variables, ...draft.unused], line: draft.line + 1, cost };
      const section: Section = { header, terms: [], extra: 0, unit: 'lines' };
      addTerm(next, section, 0);
      // A header whose numbers come into use only after the next header.
      endSection({ ...next, cost: cost + COST.idle }, section);
    }
  }

  /** Takes variables in one order only, from `from` on, as their order in a sum does not matter. */
  function addTerm(draft: Draft, section: Section, from: number): void {
    const choices = draft.unused.slice(from);
    const termCost = draft.cost + COST.term + Math.log2(choices.length);
    if (termCost > upTo) return;
    for (const [position, variable] of choices.entries()) {
      const take = (factor: number, variables: Variable[], cost: number): void => {
        if (cost > upTo) return;
        const longer = { ...section, terms: [...section.terms, { factor, variables }] };
        if (section.terms.length === 0 && draft.sections.length === 0 && !blanksCount) {
          offer(cost + COST.values, draft.leadingLines, [{ ...longer, unit: 'values' }]);
        }
        const line = draft.line + variables.reduce((product, { value }) => product * value, factor);
        if (line + FEWEST_EXTRA_LINES > latestEnd) return;
        const next = {
          ...draft,
          unused: draft.unused.filter((each) => !variables.includes(each)),
          line,
          cost,
        };
        endSection(next, longer);
        addTerm(next, longer, from + position);
      };
      for (const [index, cost] of FACTOR_COSTS.entries()) take(index + 1, [variable], termCost + cost);
      const partners = choices.slice(position).filter(({ header }) => header === variable.header);
      for (const partner of partners) {
        take(1, [variable, partner], termCost + COST.product + Math.log2(partners.length));
      }
    }
  }

  function endSection(draft: Draft, section: Section): void {
    for (const [extra, extraCost] of EXTRA_LINES) {
      const line = draft.line + extra;
      const cost = draft.cost + extraCost;
      if (cost > upTo) break;
      if (line > latestEnd || line <= firstLine || (extra < 0 && section.terms.length === 0)) continue;
      const sections = [...draft.sections, { ...section, extra }];
      if (startsNextCase(line, draft.leadingLines, sections)) offer(cost, draft.leadingLines, sections);
      if (sections.length < MOST_HEADERS) addHeader({ ...draft, sections, line, cost });
    }
  }

  function startsNextCase(line: number, leadingLines: number, [first]: Section[]): boolean {
    if (caseCount === 1) return line >= lines.index.filledCount;
    return first?.header.open || lines.summary(line + leadingLines).width === first?.header.width;
  }

  const fixed = Math.ceil((lines.index.filledCount - firstLine) / caseCount);
  if (fixed >= 1 && firstLine + fixed * caseCount <= lastEnd && above === 0) {
    const shape = { preamble, eachCase: [fixedLines(fixed)], blanksCount };
    guesses.push({ shape, cost: baseCost + 1.5 * Math.log2(fixed) });
  }
  for (const [leadingLines, cost] of EXTRA_LINES) {
    if (leadingLines < 0) continue;
    addHeader({
      leadingLines,
      sections: [],
      unused: [],
      line: firstLine + leadingLines,
      cost: baseCost + cost,
    });
  }
  return guesses;
}
