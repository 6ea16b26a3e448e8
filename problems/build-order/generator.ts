// generator SEED SIZE: projects of up to SIZE parts. Their rules follow a hidden order; a third then get a cycle.

import { requireSize } from '../_kit/arguments.ts';
import { formatInput } from '../_kit/output.ts';
import { generatorArguments } from '../_kit/random.ts';
import { MAX_PARTS } from './format.ts';

const CASES = 30;
const USUAL_PARTS = 100;

const { random, size } = generatorArguments(7);
requireSize(size, 1, MAX_PARTS);

function project(parts: number, isChain: boolean): string {
  const hidden = random.shuffled(Array.from({ length: parts }, (_, index) => index + 1));
  const rules = Array.from(
    { length: isChain ? parts - 1 : random.between(0, 2 * (parts - 1)) },
    (_, index) => {
      const earlier = isChain ? index : random.between(0, parts - 2);
      return [hidden[earlier], hidden[isChain ? earlier + 1 : random.between(earlier + 1, parts - 1)]];
    },
  );
  if (!isChain && parts > 1 && random.between(1, 3) === 1) {
    const cycle = random.shuffled(hidden).slice(0, random.between(2, parts));
    rules.push(...cycle.map((part, at) => [part, cycle[(at + 1) % cycle.length]]));
  }
  return [[parts, rules.length], ...random.shuffled(rules)].map((pair) => pair.join(' ')).join('\n');
}

// One long chain frees a single part at a time, which is what defeats a search for the next part.
const others = Array.from({ length: CASES - 1 }, () =>
  project(random.between(1, Math.min(size, USUAL_PARTS)), false),
);
console.log(formatInput([...others, project(size, true)]));
