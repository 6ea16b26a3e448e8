import type { Problem } from '../../model/problem.ts';
import { counted } from '../../model/wording.ts';
import { escapeLine } from '../escape.ts';
import { aligned, type Screen } from './screen.ts';

export function printProblems(screen: Screen, problems: Problem[]): void {
  const rows = problems.map(({ name, title, tests }) =>
    [name, title, counted(tests.length, 'test')].map(escapeLine),
  );
  screen.print(...aligned(rows).map((row) => row.join('  ')));
}
