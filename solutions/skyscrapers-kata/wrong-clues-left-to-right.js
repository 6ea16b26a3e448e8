// expect: WA
// Reads the bottom clues from left to right, though they go on clockwise. Mostly it then finds no grid.

const count = (line) => line.filter((height, i) => line.slice(0, i).every((front) => front < height)).length;
const agrees = (line, front, back) =>
  [0, count(line)].includes(front) && [0, count(line.toReversed())].includes(back);

// biome-ignore lint/correctness/noUnusedVariables: the judge calls it
function solvePuzzle(clues) {
  let orders = [[]];
  for (let height = 1; height <= 6; height++) {
    orders = orders.flatMap((order) =>
      Array.from({ length: height }, (_, at) => order.toSpliced(at, 0, height)),
    );
  }
  const places = [0, 1, 2, 3, 4, 5];
  let lines = [
    ...places.map((i) => orders.filter((order) => agrees(order, clues[23 - i], clues[6 + i]))),
    ...places.map((i) => orders.filter((order) => agrees(order, clues[i], clues[12 + i]))),
  ];
  for (let round = 0; round < 30; round++) {
    lines = lines.map((line, i, all) => {
      const heights = places.map((j) => new Set(all[i < 6 ? 6 + j : j].map((other) => other[i % 6])));
      return line.filter((order) => order.every((height, j) => heights[j].has(height)));
    });
  }
  return lines.slice(0, 6).map((line) => line[0] ?? []);
}
