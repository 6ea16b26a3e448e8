import { problemsHere } from '../formats/locate.ts';
import type { Problem } from '../model/problem.ts';
import { demandTests } from './targets.ts';

/** The problems that `judge run` would judge from this folder: `judge list`. */
export async function listProblems(): Promise<Problem[]> {
  const problems = await problemsHere();
  for (const problem of problems) if (problem.format === 'loose') demandTests(problem);
  return problems;
}
