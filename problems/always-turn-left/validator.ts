import { isSmallSet } from '../_kit/arguments.ts';
import { demand, readCases } from '../_kit/input.ts';
import { LONGEST_WALK, readWalks } from './format.ts';
import { walkMaze } from './left-hand.ts';
import { COMPASS, type Maze } from './maze.ts';
import { mapMaze } from './solver.ts';

const longest = isSmallSet() ? 100 : LONGEST_WALK;

/** The rooms are connected, since one walker saw them all. So they form a tree if the doorways are few enough. */
function demandPerfect(maze: Maze): void {
  const { north, south, west, east } = COMPASS;
  let doorways = 0;
  for (const [row, rooms] of maze.entries()) {
    for (const [col, room] of rooms.entries()) {
      for (const [neighbour, out, back] of [
        [rooms[col + 1], east, west],
        [maze[row + 1]?.[col], south, north],
      ] as const) {
        if (neighbour === undefined) continue;
        demand(!(room & out.bit) === !(neighbour & back.bit), 'a doorway is passed in one direction only');
        if (room & out.bit) doorways++;
      }
    }
  }
  demand(doorways === maze.flat().length - 1, 'the maze is not perfect');
}

readCases((lines) => {
  const { there, back } = readWalks(lines);
  demand(Math.max(there.length, back.length) <= longest, `a walk has more than ${longest} letters`);
  const maze = mapMaze({ there, back });
  demandPerfect(maze);
  const openings = (maze[0] ?? []).flatMap((room, col) => (room & COMPASS.north.bit ? [col] : []));
  demand(
    openings.map((col) => walkMaze(maze, col)).some((walks) => walks.there === there && walks.back === back),
    'the walks do not keep the left hand on the wall',
  );
}, 100);
