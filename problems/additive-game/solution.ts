import { hasOption } from '../_kit/arguments.ts';
import { readCases } from '../_kit/input.ts';
import { formatAnswers } from '../_kit/output.ts';
import { drawLayout } from './draw.ts';
import { readGame } from './format.ts';
import { solutions } from './solver.ts';

const drawing = hasOption('--draw');
const answers = readCases(readGame).map(({ total, sides, dim, deck }) => {
  const layouts = solutions(total, sides, dim, deck);
  const shown = layouts.map((layout) =>
    drawing ? `\n${layout.join(' ')}\n${drawLayout(layout, sides)}` : layout.join(' '),
  );
  return [layouts.length, ...shown].join('\n');
});
console.log(formatAnswers(answers));
