// Kahn's algorithm: build whatever waits for nothing, and see what that frees. O(N + M).

import { readCases } from '../_kit/input.ts';
import { formatAnswers } from '../_kit/output.ts';
import { IMPOSSIBLE, type Project, readProject } from './format.ts';

interface Part {
  number: number;
  waitsFor: number;
  frees: Part[];
}

function buildOrder({ parts: count, rules }: Project): number[] | undefined {
  const parts = Array.from(
    { length: count },
    (_, index): Part => ({ number: index + 1, waitsFor: 0, frees: [] }),
  );
  for (const rule of rules) {
    const [before, after] = rule.map((number) => parts[number - 1]) as [Part, Part];
    before.frees.push(after);
    after.waitsFor++;
  }
  const order = parts.filter((part) => part.waitsFor === 0);
  for (const built of order) {
    for (const part of built.frees) if (--part.waitsFor === 0) order.push(part);
  }
  return order.length === count ? order.map((part) => part.number) : undefined;
}

const projects = readCases(readProject);
console.log(formatAnswers(projects.map((project) => buildOrder(project)?.join(' ') ?? IMPOSSIBLE)));
