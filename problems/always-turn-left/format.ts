import { demand, type Lines, quote } from '../_kit/input.ts';
import type { Maze, Walks } from './maze.ts';

export const LONGEST_WALK = 10_000;

export function readWalks(lines: Lines): Walks {
  const words = lines.words();
  const [there, back] = words;
  demand(
    there !== undefined && back !== undefined && words.length === 2,
    `a case is two walks on one line, not ${words.length}`,
  );
  for (const walk of words) {
    const stray = /[^WLR]/u.exec(walk)?.[0] ?? '';
    demand(stray === '', `a walk has only the letters W, L and R, not ${quote(stray)}`);
    demand(/^W.*W$/.test(walk), `a walk starts with one W and ends with another, unlike ${quote(walk)}`);
  }
  return { there, back };
}

export function formatMaze(maze: Maze): string {
  return maze.map((row) => `\n${row.map((room) => room.toString(16)).join('')}`).join('');
}
