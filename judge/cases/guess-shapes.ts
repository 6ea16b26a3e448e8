import type { Lines } from './lines.ts';
import { type Shape, type Step, type Term, UNNAMED } from './shape.ts';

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

const COST = { header: 1.5, openHeader: 5, term: 1, product: 5, values: 4, blanksCount: 3 };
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
const WIDEST_HEADER = 8;
const MOST_HEADERS = 3;
const LETTERS = 'NMKPQRSUVWXYZABCDEFGHIJL';

/** A number in a header of the first case. */
interface Variable {
  header: Header;
  column: number;
  value: number;
}

interface Header {
  width: number;
  open: boolean;
}

/** A header, with the block of lines or values that follows it. */
interface Section {
  header: Header;
  terms: { factor: number; variables: Variable[] }[];
  extra: number;
  unit: 'lines' | 'values';
}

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
  const guesses: Guess[] = [];

  function offer(cost: number, steps: () => Step[]): void {
    if (cost > above && cost <= upTo)
      guesses.push({ shape: { preamble, eachCase: steps(), blanksCount }, cost });
  }

  function addHeader(draft: Draft): void {
    const { width, numbers } = lines.summary(draft.line);
    for (const open of width > 1 ? [false, true] : [false]) {
      const cost = draft.cost + (open ? COST.openHeader : COST.header);
      if (cost + COST.term > upTo || (!open && width > WIDEST_HEADER)) continue;
      const header = { width: open ? 1 : width, open };
      const variables = numbers
        .slice(0, header.width)
        .map((value, column) => ({ header, column, value }))
        .filter(({ value }) => value >= 0);
      if (variables.length === 0) continue;
      const next = { ...draft, unused: [...variables, ...draft.unused], line: draft.line + 1, cost };
      addTerms(next, { header, terms: [], extra: 0, unit: 'lines' }, 0);
    }
  }

  /** Takes variables in one order only, from `from` on, as their order in a sum does not matter. */
  function addTerms(draft: Draft, section: Section, from: number): void {
    endSection(draft, section);
    for (const [position, variable] of draft.unused.entries()) {
      const termCost = draft.cost + COST.term + Math.log2(position - from + 1.5);
      if (position < from || termCost > upTo) continue;
      const options = [
        ...FACTOR_COSTS.map((cost, index) => ({ factor: index + 1, variables: [variable], cost })),
        ...draft.unused
          .slice(position)
          .filter((other) => other.header === variable.header)
          .map((other) => ({ factor: 1, variables: [variable, other], cost: COST.product })),
      ];
      for (const term of options) {
        const cost = termCost + term.cost;
        if (cost > upTo) continue;
        const amount = term.variables.reduce((product, { value }) => product * value, term.factor);
        const unused = draft.unused.filter((other) => !term.variables.includes(other));
        const longer = { ...section, terms: [...section.terms, term] };
        if (draft.line + amount <= lastEnd + 3) {
          addTerms({ ...draft, unused, line: draft.line + amount, cost }, longer, position);
        }
        if (section.terms.length === 0 && draft.sections.length === 0 && !blanksCount) {
          offer(cost + COST.values, () => toSteps(draft.leadingLines, [{ ...longer, unit: 'values' }]));
        }
      }
    }
  }

  function endSection(draft: Draft, section: Section): void {
    for (const [extra, extraCost] of EXTRA_LINES) {
      const line = draft.line + extra;
      const cost = draft.cost + extraCost;
      if (cost > upTo) break;
      if (line + caseCount - 1 > lastEnd || line <= firstLine) continue;
      if (extra < 0 && section.terms.length === 0) continue;
      const sections = [...draft.sections, { ...section, extra }];
      if (cost > above && startsNextCase(line, draft.leadingLines, sections) && usesEveryHeader(sections)) {
        offer(cost, () => toSteps(draft.leadingLines, sections));
      }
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

function variablesOf(sections: Section[]): Variable[] {
  return sections.flatMap(({ terms }) => terms.flatMap(({ variables }) => variables));
}

/** A header that counts nothing is just one more line, which a cheaper shape says too. */
function usesEveryHeader(sections: Section[]): boolean {
  return sections.every(({ header }) =>
    sections.some(({ terms }) => terms.some(({ variables }) => variables[0]?.header === header)),
  );
}

function toSteps(leadingLines: number, sections: Section[]): Step[] {
  const used = variablesOf(sections);
  const letters = new Map<Variable, string>();
  const steps: Step[] = leadingLines > 0 ? [fixedLines(leadingLines)] : [];
  for (const { header, terms, extra, unit } of sections) {
    const names: string[] = [];
    for (let column = 0; column < header.width; column++) {
      const variable = used.find((each) => each.header === header && each.column === column);
      const name = variable ? LETTERS.charAt(letters.size) : UNNAMED;
      if (variable) letters.set(variable, name);
      names.push(name);
    }
    steps.push({ kind: 'named', names, open: header.open });
    const amount: Term[] = terms.map(({ factor, variables }) => ({
      factor,
      names: variables.map((variable) => letters.get(variable) ?? UNNAMED),
    }));
    if (extra !== 0) amount.push({ factor: extra, names: [] });
    if (amount.length > 0) steps.push({ kind: unit, amount });
  }
  return steps;
}

function fixedLines(count: number): Step {
  return { kind: 'lines', amount: [{ factor: count, names: [] }] };
}
