import { readCases } from '../_kit/input.ts';
import { formatAnswers } from '../_kit/output.ts';
import { formatMaze, readWalks } from './format.ts';
import { mapMaze } from './solver.ts';

const mazes = readCases((lines) => mapMaze(readWalks(lines)));
console.log(formatAnswers(mazes.map(formatMaze)));
