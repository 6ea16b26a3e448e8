// An estimate of a person's time. People spend it less on hard techniques than on looking for the next
// single when there are few, so most of the features measure that search.

import type { Grid } from '../grid.ts';
import { Board } from './board.ts';
import { eliminate, SINGLES } from './singles.ts';
import type { Step } from './steps.ts';

/** The logarithm of the seconds is the features' sum with these weights. study/fit.ts prints them. */
export const WEIGHTS = {
  constant: 5.328,
  effortByStep: 0.429,
  effortByRound: 0.175,
  nakedSinglesNeeded: 0.204,
  nakedSinglesScarce: -0.191,
  trials: 0.067,
};

export type Features = Record<keyof typeof WEIGHTS, number>;
export const FEATURE_NAMES = Object.keys(WEIGHTS) as (keyof Features)[];

export function featuresOf(givens: Grid, steps: Step[]): Features {
  const total = (of: (step: Step) => number) => Math.log1p(steps.reduce((sum, step) => sum + of(step), 0));
  return {
    constant: 1,
    effortByStep: total(({ effort }) => effort),
    effortByRound: Math.log1p(effortByRound(givens, steps)),
    nakedSinglesNeeded: total(({ technique }) => Number(technique === 'naked single')),
    nakedSinglesScarce: total(({ nakedSingles }) => 1 / (1 + nakedSingles)),
    trials: total(({ technique }) => Number(technique === 'trial and error')),
  };
}

/** Singles run out at the same points in whatever order they are taken, so the other steps can be replayed. */
function effortByRound(givens: Grid, steps: Step[]): number {
  const board = new Board(givens);
  const efforts = eliminate(board);
  for (const step of steps) {
    if (SINGLES.some((single) => single === step.technique)) continue;
    board.apply(step);
    efforts.push(step.effort, ...eliminate(board));
  }
  return efforts.reduce((sum, effort) => sum + effort, 0);
}

export function estimateSeconds(features: Features, weights: Features = WEIGHTS): number {
  return Math.exp(FEATURE_NAMES.reduce((sum, name) => sum + weights[name] * features[name], 0));
}
