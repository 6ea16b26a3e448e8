# expect: sample=AC small=AC large=TLE
# Stacks up rows that fit their own clues. With few clues there are far too many ways to do that.
from itertools import accumulate, permutations

SEEN = {order: len(set(accumulate(order, max))) for order in permutations(range(1, 7))}


def between(front, back):
    return [order for order in SEEN if front in (0, SEEN[order]) and back in (0, SEEN[order[::-1]])]


def solve_puzzle(clues):
    rows = [between(clues[23 - i], clues[6 + i]) for i in range(6)]
    columns = [set(between(clues[i], clues[17 - i])) for i in range(6)]

    def stack(chosen, choices):
        if not choices:
            grid = [chosen[row] for row in range(6)]
            return grid if all(column in fits for column, fits in zip(zip(*grid), columns)) else None
        row = min(choices, key=lambda row: len(choices[row]))
        for order in choices[row]:
            rest = {
                other: [option for option in options if all(map(int.__ne__, option, order))]
                for other, options in choices.items()
                if other != row
            }
            grid = stack({**chosen, row: order}, rest)
            if grid:
                return grid
        return None

    return stack({}, dict(enumerate(rows)))
