import { expect, test } from 'vitest';
import { Random } from './random.ts';

const draws = (random, draw) => Array.from({ length: 300 }, () => draw(random));

test('a seed fixes the sequence', () => {
  const sequence = (seed) => draws(new Random(seed), (random) => random.fraction());
  expect(sequence(7)).toEqual(sequence(7));
  expect(sequence(7)).not.toEqual(sequence(8));
});

test('between reaches both of its ends and nothing beyond', () => {
  expect(new Set(draws(new Random(1), (random) => random.between(-1, 2)))).toEqual(new Set([-1, 0, 1, 2]));
});

test('shuffled gives every order and leaves its argument alone', () => {
  const items = Object.freeze(['a', 'b', 'c']);
  const orders = new Set(draws(new Random(1), (random) => random.shuffled(items).join('')));
  expect(orders).toEqual(new Set(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']));
});

test('there is nothing to pick from an empty list', () => {
  expect(() => new Random(1).pick([])).toThrow('nothing to pick from');
});
