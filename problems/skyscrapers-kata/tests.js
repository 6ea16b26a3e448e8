// The kata's tests, as they would stand on Codewars. They call solvePuzzle without importing it.
const { assert } = require('chai');

const N = 6;
const PLACES = [0, 1, 2, 3, 4, 5];

function seen(line) {
  return line.filter((height, at) => height > Math.max(...line.slice(0, at))).length;
}

/** All 24 clues of a grid, clockwise from above its top left square. */
function cluesOf(grid) {
  const columns = PLACES.map((column) => grid.map((row) => row[column]));
  const fromBehind = (line) => seen(line.toReversed());
  return [
    ...columns.map(seen),
    ...grid.map(fromBehind),
    ...columns.map(fromBehind).reverse(),
    ...grid.map(seen).reverse(),
  ];
}

function shuffled(items) {
  const keyed = items.map((item) => ({ item, key: Math.random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

function randomGrid() {
  const [rows, columns, heights] = [PLACES, PLACES, PLACES].map(shuffled);
  return rows.map((row) => columns.map((column) => heights[(row + column) % N] + 1));
}

const gridOf = (rows) => rows.split(' ').map((row) => [...row].map(Number));

describe('Fixed puzzles', () => {
  it('with all 24 clues', () => {
    const clues = [3, 2, 2, 3, 2, 1, 1, 2, 3, 3, 2, 2, 5, 1, 2, 2, 4, 3, 3, 2, 1, 2, 2, 4];
    assert.deepEqual(solvePuzzle(clues), gridOf('214356 163245 436512 652134 541623 325461'));
  });

  it('with 8 clues', () => {
    const clues = [0, 0, 0, 2, 2, 0, 0, 0, 0, 6, 3, 0, 0, 4, 0, 0, 0, 0, 4, 4, 0, 3, 0, 0];
    assert.deepEqual(solvePuzzle(clues), gridOf('561432 413265 236154 654321 125643 342516'));
  });
});

// A random puzzle may have several solutions, so these check the rules.
describe('Random puzzles', () => {
  for (let number = 1; number <= 5; number++) {
    it(`puzzle ${number}`, () => {
      const clues = cluesOf(randomGrid());
      const grid = solvePuzzle([...clues]);
      const lines = [...grid, ...PLACES.map((column) => grid.map((row) => row[column]))];
      for (const line of lines) assert.sameMembers(line, [1, 2, 3, 4, 5, 6], 'a row or a column');
      assert.deepEqual(cluesOf(grid), clues, 'what is seen around the grid');
    });
  }
});
