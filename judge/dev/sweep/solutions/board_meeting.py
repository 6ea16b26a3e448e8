"""A king's distance is half the sum of its distances along the two diagonals.

Along a row above all kings, the total therefore bends once for each x + y and once for each x - y,
and binary search on its slope finds every bend.
"""

from bisect import bisect_left
from functools import lru_cache

ROW = 2 * 10**6 + 1
REACH = 2 * ROW


@lru_cache(maxsize=None)
def total(x):
    print(x, ROW, flush=True)
    return int(input())


class Slopes:
    def __getitem__(self, index):
        return total(index - REACH + 1) - total(index - REACH)


for _ in range(int(input().split()[0])):
    total.cache_clear()
    kings = -Slopes()[0]
    bends = [bisect_left(Slopes(), slope + 1, 0, 2 * REACH) - REACH for slope in range(-kings, kings)]
    print("READY", flush=True)
    for request in iter(input, "DONE"):
        x, y = map(int, request.split())
        rising = sum(abs(x + y - (bend + ROW)) for bend in bends[:kings])
        falling = sum(abs(x - y - (bend - ROW)) for bend in bends[kings:])
        print((rising + falling) // 2, flush=True)
