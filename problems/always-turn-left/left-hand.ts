import { COMPASS, type Maze, stepped, turned, type Walker, type Walks } from './maze.ts';

/** The record of walking through a maze and back, from the entrance above column `entrance`. */
export function walkMaze(maze: Maze, entrance: number): Walks {
  const there = followWall(maze, { row: -1, col: entrance, heading: 'south' });
  const back = followWall(maze, turned(there.end, 'behind'));
  return { there: there.letters, back: back.letters };
}

function followWall(maze: Maze, start: Walker): { letters: string; end: Walker } {
  let letters = 'W';
  let walker = stepped(start);
  for (;;) {
    const room = maze[walker.row]?.[walker.col];
    if (room === undefined) return { letters, end: walker };
    const [turn, facing] = chooseWay(room, walker);
    letters += `${turn}W`;
    walker = stepped(facing);
  }
}

function chooseWay(room: number, walker: Walker): [turn: string, facing: Walker] {
  const { left, right } = COMPASS[walker.heading];
  if (room & COMPASS[left].bit) return ['L', turned(walker, 'left')];
  if (room & COMPASS[walker.heading].bit) return ['', walker];
  if (room & COMPASS[right].bit) return ['R', turned(walker, 'right')];
  return ['RR', turned(walker, 'behind')];
}
