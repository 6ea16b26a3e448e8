/** Gives a solution's file name alone, where that tells it from all the others. */
export function shortNamer(solutions: string[]): (solution: string) => string {
  // A name with a space may be a command, of which every part matters.
  const shorten = (name: string) => (/\s/.test(name) ? name : (/[^/\\]+$/.exec(name)?.[0] ?? name));
  const distinct = [...new Set(solutions)].map(shorten);
  return (solution) => {
    const short = shorten(solution);
    return distinct.indexOf(short) === distinct.lastIndexOf(short) ? short : solution;
  };
}
