import { malformed } from '../refusal.ts';

// The CONSTRAINT lines of cases.gen, such as `1 <= $N < $M`, which bound the arguments of its generators.

const INTEGER = /^[-+]?\d+$/;
const OPERATORS: Record<string, (left: bigint, right: bigint) => boolean> = {
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
  '=': (left, right) => left === right,
  '>=': (left, right) => left >= right,
  '>': (left, right) => left > right,
};

export type Variables = Map<string, string | undefined>;

export interface Constraint {
  text: string;
  isBrokenBy(variables: Variables): boolean;
}

export function readConstraint(text: string, statedIn: string): Constraint {
  const parts = text.split(/\s*([<>]=?|=)\s*/);
  const isOperand = (part: string) => INTEGER.test(part) || /^\$\S+$/.test(part);
  if (parts.length < 3 || !parts.every((part, at) => at % 2 === 1 || isOperand(part)))
    throw malformed(statedIn, `"${text}" is no constraint. One looks like 1 <= $N <= 1000.`);

  function isBrokenBy(variables: Variables): boolean {
    const values = parts.map((part) => (part.startsWith('$') ? (variables.get(part.slice(1)) ?? '') : part));
    for (let at = 1; at < values.length; at += 2) {
      const [left = '', operator = '', right = ''] = values.slice(at - 1);
      // task-maker stops at a variable that this generator lacks, or that is no integer.
      if (!INTEGER.test(left) || !INTEGER.test(right)) return false;
      if (!OPERATORS[operator]?.(BigInt(left), BigInt(right))) return true;
    }
    return false;
  }
  return { text, isBrokenBy };
}
