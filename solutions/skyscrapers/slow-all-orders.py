# expect: sample=AC small=AC large=TLE
# The usual answer to the 6x6 kata: list the N! orders for every line, and strike out those that clash.
from functools import lru_cache
from itertools import accumulate, islice, permutations


@lru_cache(maxsize=None)
def orders_for(size, front, back):
    def shows(order, clue):
        return clue in (0, len(set(accumulate(order, max))))

    return [order for order in permutations(range(1, size + 1)) if shows(order, front) and shows(order[::-1], back)]


def fitting(lines, crossing):
    heights = [[set(place) for place in zip(*orders)] for orders in crossing]
    return [
        [order for order in orders if all(height in other[index] for height, other in zip(order, heights))]
        for index, orders in enumerate(lines)
    ]


def solutions(rows, columns):
    before = None
    while before != (rows, columns):
        before = rows, columns
        rows = fitting(rows, columns) if all(columns) else [[]]
        if not all(rows):
            return
        columns = fitting(columns, rows)
    open_rows = [index for index, orders in enumerate(rows) if len(orders) > 1]
    if not open_rows:
        yield [orders[0] for orders in rows]
        return
    index = min(open_rows, key=lambda row: len(rows[row]))
    for order in rows[index]:
        yield from solutions(rows[:index] + [[order]] + rows[index + 1 :], columns)


for case in range(1, int(input()) + 1):
    clues = [int(word) for word in input().split()]
    n = len(clues) // 4
    rows = [orders_for(n, clues[4 * n - 1 - i], clues[n + i]) for i in range(n)]
    columns = [orders_for(n, clues[i], clues[3 * n - 1 - i]) for i in range(n)]
    found = list(islice(solutions(rows, columns), 2))
    if len(found) == 1:
        print(f"Case #{case}:", *(" ".join(map(str, row)) for row in found[0]), sep="\n")
    else:
        print(f"Case #{case}:", "AMBIGUOUS" if found else "IMPOSSIBLE")
