import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, python2, python3, run } from '../../../dev/testing/pythons.ts';

/** Each program prints something else under a plain Python 3, or does not run there. */
const programs = {
  print: [
    `print 'a', 1,\nprint 'print b'  # print c\nif 1: print\nprint (1, 2)\nprint ('%d') % (3,\n  )\nprint >>sys.stdout, 4`,
    'a 1 print b\n\n(1, 2)\n3\n4',
  ],
  division: ['x = [7]\nx[0] /= 2\nprint -7 / 2, 7 / 2.0, x, (10**30 + 3) / 3 % 10', '-4 3.5 [3] 4'],
  lists: [
    "print range(2) + map(int, '34') + zip('a', 'b') + {5: 6}.keys(), filter(None, (0, 1)), filter(str.isalpha, 'a1')",
    "[0, 1, 3, 4, ('a', 'b'), 5] (1,) a",
  ],
  'old names': ['print list({1: 2}.iteritems()), cmp(1, 2), long(3), reduce(max, [4, 5])', '[(1, 2)] -1 3 5'],
  'tuple parameters': ['def f(z, (a, (b, c))):\n  return a + b + c + z\nprint f(1, (2, (3, 4)))', '10'],
  'special methods': [
    `class Odd:
  def __init__(self, n): self.n = n
  def __cmp__(self, other): return cmp(other.n, self.n)
  def __nonzero__(self): return self.n % 2
print Odd(1) > Odd(2), Odd(1) == Odd(1), bool(Odd(2)), ValueError('why').message`,
    'True True False why',
  ],
  rounding: [
    'print round(2.5), round(-0.5), round(0.49999999999999994), sum([0.1] * 10) == 1',
    '3.0 -1.0 0.0 False',
  ],
  'reading numbers': [
    `def read(kind, text):
  try: return map(int, [text])[0] if kind is int else float(text)
  except ValueError: return 'no'
print read(int, '1_0'), read(int, '- 2'), read(int, '5L'), read(float, '1_0')
print len(str(int('9' * 5000))), isinstance(1, int)`,
    'no -2 no no\n5000 True',
  ],
  bytes: ['print len(line), len(line.split()), len(line.splitlines()), line[-2:].isalpha()', '9 2 1 False'],
  'set order': [
    "import itertools\nprint [''.join(map(str, p)) for p in set(itertools.permutations([0, 0, 1, 1]))]",
    "['1100', '0101', '1001', '0110', '1010', '0011']",
  ],
  random: [
    `import random
random.seed(5)
deck = range(6)
random.shuffle(deck)
print deck, random.randint(1, 10**9), random.choice('abc'), random.Random(1).randrange(100)
print random.sample(xrange(9), 3), random.sample(xrange(30), 5), random.sample(xrange(80), 7)`,
    '[0, 1, 2, 4, 5, 3] 922324997 a 13\n[4, 7, 8] [27, 3, 14, 7, 16] [45, 1, 16, 21, 69, 57, 11]',
  ],
};

function printed(python, launcher, program) {
  const source = `import sys\nfor _ in xrange(1): line = raw_input()\n${program}\n`;
  const input = Buffer.from('a\x1cb\x0cc\xc2\x85\xc3\xa9\n', 'latin1');
  const { stdout, stderr } = run(python, launcher, { cwd: folderWith({ 'old.py': source }), input });
  return stdout + stderr;
}

test.for(Object.entries(programs))('the layer keeps the meaning of %s', ([, [program, expected]]) => {
  const launcher = [join(import.meta.dirname, '../adapter.py'), 'interact', 'old.py', '0', '-', '-', '.'];
  expect(printed(python3, launcher, program)).toBe(expected);
});

test.for(Object.entries(programs))('a real Python 2 agrees on %s', ([, [program, expected]], { skip }) => {
  skip(!python2, 'no Python 2 here; PYTHON2 names one');
  expect(printed(python2, ['old.py'], program)).toBe(expected);
});
