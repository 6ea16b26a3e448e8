import type { Random } from '../_kit/random.ts';
import { walkMaze } from './left-hand.ts';
import { COMPASS, type Heading, type Maze, stepped, turned, type Walker, type Walks } from './maze.ts';

const HEADINGS = Object.keys(COMPASS) as Heading[];

interface WalkedMaze extends Walks {
  maze: Maze;
}

/** A perfect maze of about `rooms` rooms, or fewer if a walk would have over `longestWalk` letters. */
export function randomMaze(random: Random, rooms: number, longestWalk: number): WalkedMaze {
  for (let area = rooms; ; ) {
    // Most mazes are nearly square, and some are a single corridor.
    const short = Math.max(1, Math.round(Math.sqrt(area) * Math.sqrt(random.fraction())));
    const long = Math.max(1, Math.floor(area / short));
    const [rows, cols] = random.pick([[short, long] as const, [long, short] as const]);
    const maze = carve(random, rows, cols);
    const entrance = random.between(0, cols - 1);
    open(maze, { row: 0, col: entrance, heading: 'north' });
    const exits = outerSides(rows, cols).filter(
      ({ col, heading }) => col !== entrance || heading !== 'north',
    );
    open(maze, random.pick(exits));
    const { there, back } = walkMaze(maze, entrance);
    const longer = Math.max(there.length, back.length);
    if (longer <= longestWalk) return { maze, there, back };
    area = Math.max(1, Math.floor((area * longestWalk) / longer));
  }
}

/** Grows a spanning tree: from its newest room for long corridors, from any room for many dead ends. */
function carve(random: Random, rows: number, cols: number): Maze {
  const maze = Array.from({ length: rows }, () => new Array<number>(cols).fill(0));
  const winding = random.fraction();
  const start = { row: random.between(0, rows - 1), col: random.between(0, cols - 1) };
  const growing = [start];
  while (growing.length > 0) {
    const index = random.fraction() < winding ? growing.length - 1 : random.between(0, growing.length - 1);
    const { row, col } = growing[index] ?? start;
    const ways = sidesOf(row, col).filter((side) => roomAt(maze, stepped(side)) === 0);
    if (ways.length === 0) {
      growing.splice(index, 1);
      continue;
    }
    const way = random.pick(ways);
    open(maze, way);
    open(maze, turned(stepped(way), 'behind'));
    growing.push(stepped(way));
  }
  return maze;
}

function outerSides(rows: number, cols: number): Walker[] {
  const sides: Walker[] = [];
  for (let col = 0; col < cols; col++)
    sides.push({ row: 0, col, heading: 'north' }, { row: rows - 1, col, heading: 'south' });
  for (let row = 0; row < rows; row++)
    sides.push({ row, col: 0, heading: 'west' }, { row, col: cols - 1, heading: 'east' });
  return sides;
}

function sidesOf(row: number, col: number): Walker[] {
  return HEADINGS.map((heading) => ({ row, col, heading }));
}

function roomAt(maze: Maze, { row, col }: Walker): number | undefined {
  return maze[row]?.[col];
}

function open(maze: Maze, { row, col, heading }: Walker): void {
  const rooms = maze[row];
  if (rooms) rooms[col] = (rooms[col] ?? 0) | COMPASS[heading].bit;
}
