import { gridLine } from '../grid.ts';
import type { Technique } from '../human/steps.ts';
import { countSolutions } from '../solver.ts';
import type { Outcome } from '../sudoku.ts';
import type { Row } from './rows.ts';

/** One row of the results. The keys are the CSV's header. */
export interface Finding {
  line: number;
  /** With dots for the empty cells, so that a spreadsheet does not take it for a number. */
  puzzle: string;
  outcome: Outcome;
  unknowns: number;
  rounds: number;
  finished_by_rounds: boolean;
  microseconds: number;
  hardest_technique: Technique | undefined;
  estimated_human_seconds: number | undefined;
  measured_human_seconds: number | undefined;
  solution_agrees: boolean | undefined;
}

export function examine(rows: Row[]): Finding[] {
  // Each puzzle is solved twice and the shorter time counts, since one interruption lasts as long as
  // a thousand solves. The slower work waits, or it would empty the processor's caches in between.
  for (const { sudoku } of rows) sudoku.solve();
  const solved = rows.map((row) => ({ row, outcome: row.sudoku.solve() }));
  return solved.map(({ row: { line, sudoku, givenSolution, measuredSeconds }, outcome }) => {
    const { rounds, finished } = sudoku.elimination();
    const human = sudoku.solveLikeHuman();
    return {
      line,
      puzzle: gridLine(sudoku.givens),
      outcome,
      unknowns: sudoku.unknowns,
      rounds,
      finished_by_rounds: finished,
      microseconds: Math.round((sudoku.microseconds ?? 0) * 100) / 100,
      hardest_technique: human?.hardest,
      estimated_human_seconds: human && Math.round(human.estimatedSeconds),
      measured_human_seconds: measuredSeconds,
      // Judged by the rules, so that any solution of an ambiguous puzzle agrees.
      solution_agrees:
        givenSolution &&
        sudoku.givens.every((digit, cell) => digit === 0 || digit === givenSolution[cell]) &&
        countSolutions(givenSolution) === 1,
    };
  });
}

/** Runs the solver until V8 has compiled it, so that the first puzzles are timed like the last. */
export function warmUp(rows: Row[]): void {
  const end = performance.now() + 150;
  while (rows.length > 0 && performance.now() < end)
    for (const { sudoku } of rows) countSolutions(sudoku.givens);
}
