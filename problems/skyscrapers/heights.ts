/** A set of heights: bit h - 1 stands for height h. So of two disjoint sets, the greater holds the tallest. */
export type Heights = number;

export const MAX_SIZE = 9;

export function only(height: number): Heights {
  return 1 << (height - 1);
}

export function upTo(height: number): Heights {
  return (1 << height) - 1;
}

export function tallest(heights: Heights): number {
  return 32 - Math.clz32(heights);
}

export function isSingle(heights: Heights): boolean {
  return heights !== 0 && (heights & (heights - 1)) === 0;
}

export function countOf(heights: Heights): number {
  return heights === 0 ? 0 : 1 + countOf(heights & (heights - 1));
}

/** The heights of a set, ascending. */
export function listed(heights: Heights): number[] {
  return heights === 0 ? [] : [...listed(heights ^ only(tallest(heights))), tallest(heights)];
}
