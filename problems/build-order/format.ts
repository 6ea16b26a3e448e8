import { demand, integer, type Lines } from '../_kit/input.ts';

export const MAX_CASES = 100;
export const MAX_PARTS = 20_000;
const MAX_RULES = 40_000;

export const IMPOSSIBLE = 'IMPOSSIBLE';

export interface Project {
  parts: number;
  rules: [before: number, after: number][];
}

export function readProject(lines: Lines): Project {
  const header = lines.words();
  demand(header.length === 2, 'a case must start with N M');
  const parts = integer(header[0], 'N', 1, MAX_PARTS);
  const rules = Array.from({ length: integer(header[1], 'M', 0, MAX_RULES) }, (): [number, number] => {
    const words = lines.words();
    demand(words.length === 2, 'a rule must be A B');
    const [before, after] = [integer(words[0], 'A', 1, parts), integer(words[1], 'B', 1, parts)];
    demand(before !== after, `part ${before} cannot come before itself`);
    return [before, after];
  });
  return { parts, rules };
}
