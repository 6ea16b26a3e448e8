import { MB } from '../model/limits.ts';
import { readCase } from './extract.ts';
import type { Cases } from './find-cases.ts';

/** Unlabelled cases of one line look like the items of any list, so no cut of them is known to be valid. */
export function mayBeOneList({ basis, shape, fitsBeyondDoubt }: Cases): boolean {
  return basis === 'first-line' && (shape === '1 line' || !fitsBeyondDoubt);
}

/** N unlabelled rows of N values or N characters are a matrix or a grid far more often than N cases. */
export function isMatrix(input: string, split: Cases): boolean {
  const rowOf = (number: number) => readCase(input, split, number, MB).text.trim().split(/\s+/);
  const isFull = (row: string[]) => (row.length === 1 ? row[0]?.length : row.length) === split.count;
  return (
    split.basis === 'first-line' && split.shape === '1 line' && isFull(rowOf(1)) && isFull(rowOf(split.count))
  );
}
