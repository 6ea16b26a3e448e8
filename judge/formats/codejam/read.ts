import { UsageError } from '../../model/errors.ts';
import type { Problem } from '../../model/problem.ts';

export async function readArchiveProblem(folder: string): Promise<Problem> {
  throw new UsageError(`${folder} is in a format that cannot be read yet.`);
}
