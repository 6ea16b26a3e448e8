import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import * as v from 'valibot';
import { formatAnswers, formatInput } from '../../../problems/_kit/output.ts';
import { committedSet, Program, readJsonLines } from '../../../problems/_kit/testing.ts';
import { attacks, type Piece } from '../../../problems/chess-attacks/solver.ts';
import { formatAnswer } from '../../../problems/skyscrapers/format.ts';
import { type Ratio, timeInTurn } from './ratio.ts';

const Katas = v.array(v.object({ clues: v.array(v.number()), grid: v.array(v.array(v.number())) }));

async function skyscrapers(): Promise<Ratio> {
  const folder = process.env.JUDGE_OUTSIDE_DATA;
  if (!folder)
    return wholeProcess('the bundled large set (no outside data)', committedSet('skyscrapers', 'large'));
  const katas = v.parse(Katas, readJsonLines(join(folder, 'skyscrapers', 'katas.jsonl')));
  const puzzles = katas.filter(({ grid }) => grid.length === 7);
  const ratio = await wholeProcess(`${puzzles.length} kata puzzles of 7×7`, {
    input: formatInput(puzzles.map(({ clues }) => clues.join(' '))),
    answer: `${formatAnswers(puzzles.map(({ grid }) => formatAnswer(grid)))}\n`,
  });
  return { ...ratio, required: { atMost: 5 } };
}

async function wholeProcess(
  name: string,
  { input, answer }: { input: string; answer: string },
): Promise<Ratio> {
  const solution = new Program('problems/skyscrapers/solution.ts');
  try {
    const { solving, starting } = await timeInTurn(
      {
        solving: () => {
          if (solution.run(input).stdout !== answer) throw new Error(`Skyscrapers is wrong on ${name}.`);
        },
        starting: () => spawnSync(process.execPath, ['-e', '0'], { env: {} }),
      },
      15,
    );
    return {
      work: `Skyscrapers, whole process, ${name}`,
      baseline: 'node -e 0',
      ratio: solving / starting,
      detail: `${solving.toFixed(0)} ms against ${starting.toFixed(0)} ms`,
    };
  } finally {
    solution.dispose();
  }
}

/** Time that follows the output gives a ratio near 1. A scan of the board would give 10 for queens, 100 for knights. */
async function chessAttacks(piece: Piece): Promise<Ratio> {
  const squares = 500_000;
  const listSquares = (size: number) => () => {
    for (let listed = 0, turn = 0; listed < squares; turn++) {
      listed += attacks({ size, piece, col: 1 + ((turn * 37) % size), row: 1 + ((turn * 61) % size) }).length;
    }
  };
  const { large, small } = await timeInTurn({ large: listSquares(1000), small: listSquares(100) }, 9);
  const each = (milliseconds: number) => `${((milliseconds * 1e6) / squares).toFixed(0)} ns`;
  return {
    work: `Chess attacks, time per square listed, ${piece}s on 1000×1000`,
    baseline: 'the same on 100×100',
    ratio: large / small,
    required: { atMost: 2 },
    detail: `${each(large)} against ${each(small)}`,
  };
}

export async function measure(): Promise<Ratio[]> {
  return [await skyscrapers(), await chessAttacks('queen'), await chessAttacks('knight')];
}
