// Between them, the two walks follow every wall of a perfect maze, so they pass through each doorway
// once in each direction. Replay them, and at every step open the side by which the walker leaves.
// Time and memory: O(length of the walks).

import { demand } from '../_kit/input.ts';
import { COMPASS, type Maze, stepped, turned, type Walker, type Walks } from './maze.ts';

/** Open sides by row and column. The room behind the entrance is (0, 0), so columns may be negative. */
type Sketch = Map<number, number>[];

export function mapMaze({ there, back }: Walks): Maze {
  const sketch: Sketch = [];
  const outsideExit = replay(there, { row: -1, col: 0, heading: 'south' }, sketch);
  const end = replay(back, turned(outsideExit, 'behind'), sketch);
  demand(end.row === -1 && end.col === 0, 'the second walk does not end outside the entrance');
  return toRectangle(sketch);
}

function replay(walk: string, start: Walker, sketch: Sketch): Walker {
  // The first step starts outside, where there is no room to open.
  let walker = stepped(start);
  for (const letter of walk.slice(1)) {
    if (letter === 'W') {
      demand(walker.row >= 0, 'a walk goes on north of the maze');
      const row = sketch[walker.row] ?? new Map<number, number>();
      sketch[walker.row] = row.set(walker.col, (row.get(walker.col) ?? 0) | COMPASS[walker.heading].bit);
      walker = stepped(walker);
    } else {
      walker = turned(walker, letter === 'L' ? 'left' : 'right');
    }
  }
  return walker;
}

function toRectangle(sketch: Sketch): Maze {
  const columns = [...(sketch[0]?.keys() ?? [])].sort((a, b) => a - b);
  return sketch.map((row) => {
    const rooms = columns.flatMap((col) => row.get(col) ?? []);
    demand(rooms.length === columns.length && rooms.length === row.size, 'the rooms do not form a rectangle');
    return rooms;
  });
}
