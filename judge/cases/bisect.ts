/** The number nearest to `passing` that still fails, searched from one that is known to. `likely` ones go first. */
export async function bisect(
  failing: number,
  passing: number,
  fails: (number: number) => Promise<boolean>,
  likely: number[] = [],
): Promise<number> {
  if (Math.abs(failing - passing) <= 1) return failing;
  const middle =
    likely.find((number) => (number - failing) * (number - passing) < 0) ??
    Math.floor((failing + passing) / 2);
  return (await fails(middle))
    ? bisect(middle, passing, fails, likely)
    : bisect(failing, middle, fails, likely);
}
