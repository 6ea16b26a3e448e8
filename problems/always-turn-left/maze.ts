/** Rows of rooms from north to south. A room is the sum of the `bit` of each of its open sides. */
export type Maze = number[][];

/** The walk from the entrance to the exit, and the walk back. */
export interface Walks {
  there: string;
  back: string;
}

export type Heading = 'north' | 'east' | 'south' | 'west';

interface Bearing {
  bit: number;
  rowStep: number;
  colStep: number;
  left: Heading;
  right: Heading;
  behind: Heading;
}

export const COMPASS: Record<Heading, Bearing> = {
  north: { bit: 1, rowStep: -1, colStep: 0, left: 'west', right: 'east', behind: 'south' },
  south: { bit: 2, rowStep: 1, colStep: 0, left: 'east', right: 'west', behind: 'north' },
  west: { bit: 4, rowStep: 0, colStep: -1, left: 'south', right: 'north', behind: 'east' },
  east: { bit: 8, rowStep: 0, colStep: 1, left: 'north', right: 'south', behind: 'west' },
};

export interface Walker {
  row: number;
  col: number;
  heading: Heading;
}

export function stepped({ row, col, heading }: Walker): Walker {
  return { row: row + COMPASS[heading].rowStep, col: col + COMPASS[heading].colStep, heading };
}

export function turned({ row, col, heading }: Walker, turn: 'left' | 'right' | 'behind'): Walker {
  return { row, col, heading: COMPASS[heading][turn] };
}
