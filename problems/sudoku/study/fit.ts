// Fits the estimate of a person's time on measured times, and prints the weights for human/estimate.ts.

import { demand } from '../../_kit/input.ts';
import { runCommand } from './command.ts';
import { fitEstimate } from './fitting.ts';

runCommand(async () => {
  const [file, ...others] = process.argv.slice(2);
  demand(
    file !== undefined && others.length === 0,
    'usage: judge exec problems/sudoku/study/fit.ts -- TIMES.csv',
  );
  const { weights, fitted, heldOut, spearman, medianError } = await fitEstimate(file);
  console.log(`Weights fitted on ${fitted} puzzles:`, weights);
  console.log(`Spearman correlation with the real times of the ${heldOut} puzzles left out:`);
  for (const [name, value] of Object.entries(spearman))
    console.log(`  ${name.padEnd(10)}${value.toFixed(3)}`);
  console.log(`Median error of the estimate on those: ${Math.round(medianError * 100)}%`);
});
