import { type Step, type Term, UNNAMED } from './shape.ts';

/** Without T, which is the number of cases, and D, which counts shared lines. */
const LETTERS = 'NMKPQRSUVWXYZABCEFGHIJLO';

/** A number in a header of the first case. */
export interface Variable {
  header: Header;
  column: number;
  value: number;
}

interface Header {
  width: number;
  open: boolean;
}

/** A header, with the block of lines or values that follows it. */
export interface Section {
  header: Header;
  terms: { factor: number; variables: Variable[] }[];
  extra: number;
  unit: 'lines' | 'values';
}

/** A header that counts nothing is just one more line, which a cheaper shape says too. */
export function usesEveryHeader(sections: Section[]): boolean {
  return sections.every(({ header }) =>
    sections.some(({ terms }) => terms.some(({ variables }) => variables[0]?.header === header)),
  );
}

export function toSteps(leadingLines: number, sections: Section[]): Step[] {
  const used = sections.flatMap(({ terms }) => terms.flatMap(({ variables }) => variables));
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

export function fixedLines(count: number): Step {
  return { kind: 'lines', amount: [{ factor: count, names: [] }] };
}
