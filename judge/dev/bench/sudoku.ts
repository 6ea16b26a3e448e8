import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SudokuSolver } from '@algorithm.ts/sudoku';
import { countSolutions } from '../../../problems/sudoku/solver.ts';
import { readAllRows } from '../../../problems/sudoku/study/rows.ts';
import { type Ratio, timeInTurn } from './ratio.ts';

/** Both solvers get the puzzles parsed. The baseline stops at its first solution; ours goes on to prove it unique. */
async function compare(name: string, file: string): Promise<Ratio> {
  const puzzles = (await readAllRows(file)).map(({ sudoku }) => sudoku.givens);
  const solution = new Uint8Array(81);
  const rival = new SudokuSolver({ childMatrixWidth: 3 });
  const boards = puzzles.map((givens) => [...givens].map((digit) => digit - 1));
  const board = new Array<number>(81).fill(0);

  const solved = { ours: 0, theirs: 0 };
  const { ours, theirs } = await timeInTurn(
    {
      ours: () => {
        solved.ours = puzzles.filter((givens) => countSolutions(givens, solution) > 0).length;
      },
      theirs: () => {
        solved.theirs = boards.filter((givens) => rival.solve(givens, board)).length;
      },
    },
    3,
  );
  if (solved.ours !== solved.theirs)
    throw new Error(`The solvers disagree on ${file}: ${JSON.stringify(solved)}`);
  const rate = (milliseconds: number) =>
    Math.round((puzzles.length * 1000) / milliseconds).toLocaleString('en');
  return {
    work: `Sudoku puzzles a second, ${name}`,
    baseline: '@algorithm.ts/sudoku',
    ratio: theirs / ours,
    detail: `${rate(ours)} against ${rate(theirs)}, on ${puzzles.length.toLocaleString('en')} puzzles`,
  };
}

export async function measure(): Promise<Ratio[]> {
  const folder = process.env.JUDGE_OUTSIDE_DATA;
  if (!folder) {
    const large = fileURLToPath(new URL('../../inputs/sudoku/large.in', import.meta.url));
    return [await compare('the bundled large set (no outside data)', large)];
  }
  const published = (name: string) => compare(name, join(folder, 'sudoku', name));
  return [
    { ...(await published('17-clue.txt')), required: { atLeast: 8 }, aim: 8.6 },
    { ...(await published('top1465.txt')), required: { atLeast: 5 }, aim: 7.3 },
  ];
}
