"""Python 2's `random`, so that a seeded judge deals the cases that it dealt in the contest.

Both versions draw the same floats from a seed; they differ in how they make integers of them.
"""

import math
import random


class Random(random.Random):
    def randrange(self, start, stop=None):
        if stop is None:
            start, stop = 0, start
        if not 0 < stop - start < 2**53:
            raise ValueError(f"empty or too wide range for randrange(): ({start}, {stop})")
        return start + int(self.random() * (stop - start))

    def randint(self, low, high):
        return self.randrange(low, high + 1)

    def choice(self, items):
        return items[int(self.random() * len(items))]

    def shuffle(self, items):
        draw = self.random
        for last in range(len(items) - 1, 0, -1):
            other = int(draw() * (last + 1))
            items[last], items[other] = items[other], items[last]

    def sample(self, population, k):
        size = len(population)
        if not 0 <= k <= size:
            raise ValueError("sample larger than population")
        # Python 2 picks whichever of its two methods needs less memory.
        if size <= 21 + (4 ** math.ceil(math.log(k * 3, 4)) if k > 5 else 0):
            return self._sample_from_pool(list(population), k)
        chosen = {}
        while len(chosen) < k:
            index = int(self.random() * size)
            chosen[index] = population[index]
        return list(chosen.values())

    def _sample_from_pool(self, pool, count):
        chosen = []
        for _ in range(count):
            index = int(self.random() * len(pool))
            chosen.append(pool[index])
            pool[index] = pool[-1]
            pool.pop()
        return chosen


def as_module():
    module = Random()
    module.Random = Random
    return module
