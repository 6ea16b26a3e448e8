// expect: AC
// As pasted from Codewars: a bare function, with a debugging line left in.

const N = 6;
const permutations = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((first) =>
        permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
      );
const ORDERS = permutations([1, 2, 3, 4, 5, 6]);
const shows = (order, clue) =>
  !clue || order.filter((h, i) => h > Math.max(...order.slice(0, i))).length === clue;
const between = (front, back) =>
  ORDERS.filter((order) => shows(order, front) && shows(order.toReversed(), back));

function fitting(lines, crossing) {
  return lines.map((orders, i) => {
    const heights = crossing.map((others) => new Set(others.map((other) => other[i])));
    return orders.filter((order) => order.every((height, j) => heights[j].has(height)));
  });
}

function search(rows, columns) {
  const nextRows = fitting(rows, columns);
  if (nextRows.some((orders) => orders.length === 0)) return null;
  const nextColumns = fitting(columns, nextRows);
  if (nextColumns.flat().length < columns.flat().length) return search(nextRows, nextColumns);
  const open = nextRows.findIndex((orders) => orders.length > 1);
  if (open === -1) return nextRows.flat();
  for (const order of nextRows[open]) {
    const grid = search(nextRows.with(open, [order]), nextColumns);
    if (grid) return grid;
  }
  return null;
}

// biome-ignore lint/correctness/noUnusedVariables: the judge calls it
function solvePuzzle(clues) {
  console.log('solving', clues.join(' '));
  const rows = Array.from({ length: N }, (_, i) => between(clues[4 * N - 1 - i], clues[N + i]));
  const columns = Array.from({ length: N }, (_, i) => between(clues[i], clues[3 * N - 1 - i]));
  return search(rows, columns);
}
