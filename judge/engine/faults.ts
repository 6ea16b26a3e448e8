import { asJudgeError } from '../files/failures.ts';
import { Interrupted, type JudgeError } from '../model/errors.ts';

export interface Step<Result> {
  work(): Promise<Result>;
  /** What stands for the step's result when it cannot be carried out. */
  instead(fault: JudgeError): Result;
}

/**
 * Takes the steps in turn, so that a fault in one spoils no other. Where every step has a fault, the request
 * itself is at fault, and is refused with the first.
 */
export async function takeApart<Result>(steps: Step<Result>[], signal?: AbortSignal): Promise<Result[]> {
  const results: Result[] = [];
  const faults: JudgeError[] = [];
  for (const { work, instead } of steps) {
    if (signal?.aborted) throw new Interrupted();
    try {
      results.push(await work());
    } catch (error) {
      const fault = asJudgeError(error);
      if (!fault || signal?.aborted) throw error;
      if (faults.push(fault) === steps.length) throw faults[0];
      results.push(instead(fault));
    }
  }
  return results;
}
