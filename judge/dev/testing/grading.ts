import { join } from 'node:path';
import { type GradeRequest, grade } from '../../flows/grade/grade.ts';
import type { Grading } from '../../model/standings.ts';
import { sh } from './packages.ts';

/** Two problems whose answer is the input; `echo` has points. */
export const ECHO_PROBLEMS = {
  'echo/problem.yaml': 'sets: { "1": { points: 30 }, "2": { points: 70 } }',
  'echo/1.in': 'a\n',
  'echo/1.out': 'a\n',
  'echo/2.in': 'b\n',
  'echo/2.out': 'b\n',
  'copy/1.in': 'c\n',
  'copy/1.out': 'c\n',
};

let copies = 0;

/** A script that no other test has, and that so has no stored results. */
export const script = (body: string) => sh(`# ${process.pid} ${++copies}\n${body}`);

/** Grades the folder `class` on problems that lie beside it. */
export function gradeIn(
  folder: string,
  problems: string[],
  request: Partial<GradeRequest> = {},
  emit?: Parameters<typeof grade>[1],
) {
  const paths = { problems: problems.map((name) => join(folder, name)), submissions: join(folder, 'class') };
  return grade({ jobs: 2, ...paths, ...request }, emit);
}

export function verdictsOf({ results }: Grading): string[] {
  return results.map(({ author, problem, verdict }) => `${author} ${problem} ${verdict}`);
}
