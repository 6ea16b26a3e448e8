import { formatGrid, type Grid, parseGrid } from './grid.ts';
import { Board } from './human/board.ts';
import { estimateSeconds, featuresOf } from './human/estimate.ts';
import { eliminate } from './human/singles.ts';
import { humanSteps, type Step, TECHNIQUES, type Technique } from './human/steps.ts';
import { countSolutions } from './solver.ts';

const OUTCOMES = ['impossible', 'unique', 'ambiguous'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface HumanSolution {
  steps: Step[];
  /** Missing when the grid was full already. */
  hardest: Technique | undefined;
  estimatedSeconds: number;
}

/** One puzzle, and what solving it takes. */
export class Sudoku {
  readonly givens: Grid;
  readonly unknowns: number;
  /** Set by `solve()` if there is exactly one solution. */
  solved: Grid | undefined;
  /** The time of the fastest `solve()` so far, the proof of uniqueness included. */
  microseconds: number | undefined;

  /** `text` is 81 characters, with 0 or a dot for an empty cell. Anything else throws an InputError. */
  constructor(text: string) {
    this.givens = parseGrid(text);
    this.unknowns = this.givens.reduce((count, digit) => count + Number(digit === 0), 0);
  }

  solve(): Outcome {
    const solution = new Uint8Array(81);
    const start = performance.now();
    const count = countSolutions(this.givens, solution);
    this.microseconds = Math.min((performance.now() - start) * 1000, this.microseconds ?? Infinity);
    if (count === 1) this.solved = solution;
    return OUTCOMES[count];
  }

  /**
   * A round strikes each known digit from its row, column and box, and then fills in every cell with one
   * digit left and every digit with one place left. `finished` is false if the rounds get stuck.
   */
  elimination(): { rounds: number; finished: boolean } {
    const board = new Board(this.givens);
    return { rounds: eliminate(board).length, finished: board.open === 0 };
  }

  /** Nothing for a puzzle that has no solution or several: no deduction leads to an answer there. */
  solveLikeHuman(): HumanSolution | undefined {
    if (!this.solved) this.solve();
    if (!this.solved) return undefined;
    const steps = humanSteps(this.givens, this.solved);
    const used = new Set(steps.map(({ technique }) => technique));
    return {
      steps,
      hardest: TECHNIQUES.findLast((technique) => used.has(technique)),
      estimatedSeconds: steps.length === 0 ? 0 : estimateSeconds(featuresOf(this.givens, steps)),
    };
  }

  /** The grid with its boxes ruled: the solution once there is one, else the givens. */
  toString(): string {
    return formatGrid(this.solved ?? this.givens);
  }
}
