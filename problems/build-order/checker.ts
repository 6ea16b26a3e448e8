// A checker module: it is called once for each case, and returns why the case is wrong, or nothing.
// In a workspace of your own, import the type from 'jamjudge'.

import type { CaseChecker } from '../../judge/index.ts';
import { parseCases, quote } from '../_kit/input.ts';
import { IMPOSSIBLE, type Project, readProject } from './format.ts';

function faultOf({ parts, rules }: Project, order: string[]): string | undefined {
  const places = new Map(order.map((word, place) => [word, place]));
  const placeOf = (part: number) => places.get(String(part)) ?? -1;
  for (let part = 1; part <= parts; part++) if (placeOf(part) < 0) return `part ${part} is never built`;
  if (order.length > parts) return `${order.length} parts are built, but there are only ${parts}`;
  const broken = rules.find(([before, after]) => placeOf(before) > placeOf(after));
  return broken && `part ${broken[1]} is built before part ${broken[0]}`;
}

// Each test gets a process of its own, so its input is parsed only once.
let projects: Project[] | undefined;

export const check: CaseChecker = ({ number, input, expected, actual }) => {
  projects ??= parseCases(input, readProject);
  const project = projects[(number ?? 0) - 1];
  if (!project) throw new Error(`The input has no case #${number}.`);
  if (actual.toUpperCase() === IMPOSSIBLE) return expected === IMPOSSIBLE ? undefined : 'there is an order';

  const fault = faultOf(project, actual.split(/\s+/));
  // Throwing is a judge error, which is what a wrong expected answer should be.
  if (!fault && expected === IMPOSSIBLE) throw new Error(`Case #${number} has the order ${quote(actual)}.`);
  return fault;
};
