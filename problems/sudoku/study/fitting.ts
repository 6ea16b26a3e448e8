import { median } from 'simple-statistics';
import { demand } from '../../_kit/input.ts';
import { estimateSeconds, FEATURE_NAMES, type Features, featuresOf } from '../human/estimate.ts';
import { leastSquares, spearman } from './regression.ts';
import { readAllRows } from './rows.ts';

/** Fits the estimate on two thirds of a file's puzzles, and tests it on the third that is left out. */
export async function fitEstimate(file: string) {
  const games = (await readAllRows(file)).flatMap(({ sudoku, measuredSeconds: seconds, game }) => {
    const human = sudoku.solveLikeHuman();
    return human && seconds
      ? [{ sudoku, seconds, game, features: featuresOf(sudoku.givens, human.steps) }]
      : [];
  });
  const heldOut = games.filter(({ game }) => game % 3 === 0);
  const fitted = games.filter(({ game }) => game % 3 !== 0);
  demand(
    Math.min(heldOut.length, fitted.length) >= 10,
    `${file} has too few timed puzzles. The fit needs 30 or more, in columns named puzzle and mean_seconds.`,
  );

  const solved = leastSquares(
    FEATURE_NAMES.map((name) => fitted.map(({ features }) => features[name])),
    fitted.map(({ seconds }) => Math.log(seconds)),
  );
  const weights = Object.fromEntries(
    FEATURE_NAMES.map((name, index) => [name, Number(solved[index]?.toFixed(3))]),
  ) as Features;

  const real = heldOut.map(({ seconds }) => seconds);
  const correlation = (of: (game: (typeof games)[number]) => number) => spearman(heldOut.map(of), real);
  return {
    weights,
    fitted: fitted.length,
    heldOut: heldOut.length,
    spearman: {
      estimate: correlation(({ features }) => estimateSeconds(features, weights)),
      rounds: correlation(({ sudoku }) => {
        const { rounds, finished } = sudoku.elimination();
        // Getting stuck ranks as harder than any number of rounds.
        return finished ? rounds : Number.POSITIVE_INFINITY;
      }),
      unknowns: correlation(({ sudoku }) => sudoku.unknowns),
    },
    medianError: median(
      heldOut.map(({ features, seconds }) => Math.abs(estimateSeconds(features, weights) / seconds - 1)),
    ),
  };
}
