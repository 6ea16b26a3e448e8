import { judgeOne } from '../../engine/judge-all.ts';
import { ranAsPython2 } from '../../engine/one-python.ts';
import { prepareProblem } from '../../engine/prepare-problem.ts';
import type { Session } from '../../engine/session.ts';
import { asJudgeError } from '../../files/failures.ts';
import type { SolutionResult } from '../../model/result.ts';
import { type RoundProblem, SAMPLE_SET, type SetResult, type Submission } from '../../model/round/round.ts';
import type { Solution } from '../../model/solution.ts';
import { isFailure } from '../../model/verdict.ts';
import { applyOverrides } from '../targets/overrides.ts';
import { solutionsFor } from '../targets/solutions.ts';
import { archivedProblem } from './here.ts';

/** Google ran no additional samples, which may be for a later set. */
const FIRST_SAMPLE = 'sample/1';

async function judgeOn(
  session: Session,
  listed: RoundProblem,
  { source, language }: Submission,
  names: string[],
): Promise<SolutionResult> {
  const sets = listed.sets
    .filter(({ name }) => names.includes(name))
    .flatMap(({ name, includesSample }) =>
      name === SAMPLE_SET ? FIRST_SAMPLE : includesSample ? [FIRST_SAMPLE, name] : name,
    );
  const problem = await prepareProblem(session, applyOverrides(await archivedProblem(listed), { sets }));
  const [solution] = solutionsFor(problem, [source], { language }) as [Solution];
  const command = { problem: listed.folder, solution: source, options: { language } };
  return judgeOne(session, { problem, solution, explain: { command, namesTest: true } });
}

function setResultOf({ verdict, message, advice, tests }: SolutionResult, set: string): SetResult {
  const test = tests.find((test) => isFailure(test.verdict)) ?? tests.at(-1);
  return {
    verdict,
    message,
    test: message === null && test ? { ...test, set } : null,
    isPython2: tests.some(ranAsPython2),
    mixesPythons: advice?.kind === 'name-python',
  };
}

/** A fault of the machine is a JE, which is judged again later. */
export async function judgeSet(
  session: Session,
  listed: RoundProblem,
  submission: Submission,
  set: string,
): Promise<SetResult> {
  try {
    const result = setResultOf(await judgeOn(session, listed, submission, [set]), set);
    const passed = Object.entries(submission.results).filter(([, { verdict }]) => verdict === 'AC');
    if (result.verdict !== 'AC' || passed.every(([, { isPython2 }]) => isPython2 === result.isPython2))
      return result;
    // Only a run of them all shows whether one Python passes them all.
    const together = setResultOf(
      await judgeOn(session, listed, submission, [...passed.map(([name]) => name), set]),
      set,
    );
    return together.mixesPythons ? together : result;
  } catch (error) {
    const fault = asJudgeError(error);
    if (!fault || session.signal?.aborted) throw error;
    return { verdict: 'JE', message: fault.message, test: null };
  }
}
