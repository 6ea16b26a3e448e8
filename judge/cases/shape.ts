import { UsageError } from '../model/errors.ts';

/** A whole number times some named values: `2*N` is `{ factor: 2, names: ['N'] }`. */
export interface Term {
  factor: number;
  names: string[];
}

/** One line whose values get names. `open` allows more values after them. */
export interface NamedLine {
  kind: 'named';
  names: string[];
  open: boolean;
}

/** An `amount` is the sum of its terms. */
export type Step =
  NamedLine | { kind: 'lines' | 'values'; amount: Term[] } | { kind: 'times'; amount: Term[]; steps: Step[] };

/** The layout of an input file; docs/case-shapes.md describes its notation. */
export interface Shape {
  /** What stands once, before the first case. It names the number of cases. */
  preamble: Step[];
  eachCase: Step[];
  blanksCount: boolean;
}

export const CASE_COUNT = 'T';
export const UNNAMED = '_';
export const BLANKS_COUNT = 'blanks count';
export const PLAIN_PREAMBLE: Step[] = [{ kind: 'named', names: [CASE_COUNT], open: false }];

/** A stated shape is malformed, or does not fit its input. The message is written for the user. */
export class ShapeError extends UsageError {}

export function formatShape({ preamble, eachCase, blanksCount }: Shape): string {
  const start = formatSteps(preamble);
  const prefix = start === CASE_COUNT ? '' : `${start}; `;
  return `${prefix}${formatSteps(eachCase)}${blanksCount ? `, ${BLANKS_COUNT}` : ''}`;
}

export function formatStep(step: Step): string {
  if (step.kind === 'named') return step.names.join(' ') + (step.open ? ' ...' : '');
  const amount = formatAmount(step.amount);
  if (step.kind === 'times') return `${amount} times (${formatSteps(step.steps)})`;
  return `${amount} ${amount === '1' ? step.kind.slice(0, -1) : step.kind}`;
}

function formatSteps(steps: Step[]): string {
  return steps.map(formatStep).join(', ');
}

function formatAmount(amount: Term[]): string {
  const terms = amount.map(({ factor, names }) => {
    const size = Math.abs(factor);
    const parts = size === 1 && names.length > 0 ? names : [size, ...names];
    return (factor < 0 ? '-' : '+') + parts.join('*');
  });
  return terms.join('').replace(/^\+/, '');
}
