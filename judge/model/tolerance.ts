/** A relative error of 1 lets 0 pass for any number, so such a tolerance has most likely lost its minus sign. */
export function toleranceWarning(relative: number | null | undefined): string | undefined {
  if (!relative || relative < 1) return undefined;
  const exponent = Math.log10(relative);
  const meant = Number.isInteger(exponent) && exponent > 0 ? exponent : 6;
  return `A tolerance of ${relative} accepts nearly any decimal. Did you mean 1e-${meant}?`;
}
