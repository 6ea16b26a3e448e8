import type { Lines } from './lines.ts';
import { CASE_COUNT, formatStep } from './shape.ts';
import type { Misfit, Walk } from './walk.ts';

/** Says where and why a walk stopped, without quoting the file's own text. */
export function describeMisfit(misfit: Misfit, walk: Walk, lines: Lines): string {
  const line = `line ${lines.numberInEditor(walk.line)}`;
  const place =
    walk.caseNumber === 0 ? 'before the first case' : `in case ${walk.caseNumber} of ${walk.caseCount}`;
  const step = 'step' in misfit ? `"${formatStep(misfit.step)}"` : '';
  switch (misfit.cause) {
    case 'ends-early':
      return `${place}, the file ends too early for ${step}`;
    case 'wrong-width': {
      const { width } = lines.summary(walk.line);
      return `${place}, ${line} should be ${step} but has ${width} ${width === 1 ? 'value' : 'values'}`;
    }
    case 'bad-amount':
      return `${place}, at ${line}, ${step} does not come to a whole number of 0 or more`;
    case 'ends-mid-line':
      return `${place}, ${step} ends in the middle of ${line}`;
    case 'no-case-count':
      return `the number of cases, ${CASE_COUNT}, is not a whole number of 1 or more`;
    case 'takes-nothing':
      return `${place}, at ${line}, a case or a repeated group takes no line at all`;
    case 'lines-left':
      return `the last case, number ${walk.caseCount}, ends before ${line}, but the file goes on`;
  }
}
