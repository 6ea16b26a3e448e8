# expect: AC
# As pasted from Codewars, whose Python kata wants a tuple of tuples.
from itertools import accumulate, permutations

SEEN = {order: len(set(accumulate(order, max))) for order in permutations(range(1, 7))}
LINES = [[(row, col) for col in range(6)] for row in range(6)] + [[(row, col) for row in range(6)] for col in range(6)]


def search(options, heights):
    changed = True
    while changed:
        changed = False
        for index, squares in enumerate(LINES):
            allowed = [heights[square] for square in squares]
            options[index] = [order for order in options[index] if all(map(set.__contains__, allowed, order))]
            if not options[index]:
                return None
            for square, left in zip(squares, map(set, zip(*options[index]))):
                changed |= left != heights[square]
                heights[square] = left
    square = max(heights, key=lambda square: (len(heights[square]) > 1, max(heights[square]), -len(heights[square])))
    if len(heights[square]) == 1:
        return tuple(orders[0] for orders in options[:6])
    guesses = (search(options[:], {**heights, square: {height}}) for height in heights[square])
    return next(filter(None, guesses), None)


def solve_puzzle(clues):
    ends = [(clues[23 - i], clues[6 + i]) for i in range(6)] + [(clues[i], clues[17 - i]) for i in range(6)]
    options = [
        [order for order in SEEN if front in (0, SEEN[order]) and back in (0, SEEN[order[::-1]])] for front, back in ends
    ]
    return search(options, {square: set(range(1, 7)) for squares in LINES for square in squares})
