# expect: sample=AC small=WA large=WA
# Strikes out the orders that clash, and trusts that one is left for each row.
from itertools import permutations


def visible(order):
    return sum(height == max(order[: place + 1]) for place, height in enumerate(order))


ORDERS = [(order, visible(order), visible(order[::-1])) for order in permutations(range(1, 7))]


def solve_puzzle(clues):
    def between(front, back):
        return [order for order, ahead, behind in ORDERS if front in (0, ahead) and back in (0, behind)]

    rows = [between(clues[23 - i], clues[6 + i]) for i in range(6)]
    columns = [between(clues[i], clues[17 - i]) for i in range(6)]
    for _ in range(20):
        for r in range(6):
            for c in range(6):
                shared = {row[c] for row in rows[r]} & {column[r] for column in columns[c]}
                rows[r] = [row for row in rows[r] if row[c] in shared]
                columns[c] = [column for column in columns[c] if column[r] in shared]
    return tuple(orders[0] for orders in rows)
