import { sampleCorrelation, sum } from 'simple-statistics';

const dot = (a: number[], b: number[]): number => sum(a.map((value, index) => value * (b[index] ?? 0)));
const minus = (a: number[], times: number, b: number[]) =>
  a.map((value, index) => value - times * (b[index] ?? 0));

/**
 * The weights for which the sum of `columns` comes closest to `targets`, by Gauss-Jordan elimination on the
 * normal equations. A column that adds nothing to those before it gets the weight 0.
 */
export function leastSquares(columns: number[][], targets: number[]): number[] {
  let equations = columns.map((column) => [...columns, targets].map((other) => dot(column, other)));
  for (const index of columns.keys()) {
    const equation = equations[index] ?? [];
    const pivot = equation[index] ?? 0;
    const scaled = equation.map((value) => (pivot > 1e-8 ? value / pivot : 0));
    equations = equations.map((other, row) =>
      row === index ? scaled : minus(other, other[index] ?? 0, scaled),
    );
  }
  return equations.map((equation) => equation.at(-1) ?? 0);
}

/** Spearman's correlation. Equal values share their mean rank, which matters for counts. */
export function spearman(a: number[], b: number[]): number {
  const ranks = (values: number[]) => {
    const sorted = values.toSorted((x, y) => x - y);
    return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
  };
  return sampleCorrelation(ranks(a), ranks(b));
}
