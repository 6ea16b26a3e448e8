"""Carve out runs of exactly two moves. The random opponent takes one in a single move; we choose one or two."""

MOVE = 10**10


def after(runs, start):
    first, end = next(run for run in runs if run[0] <= start < run[1])
    rest = [run for run in runs if run[0] != first] + [(first, start), (start + MOVE, end)]
    return [run for run in rest if run[1] - run[0] >= MOVE]


def choose(runs):
    first, end = max(runs, key=lambda run: run[1] - run[0])
    if end - first >= 3 * MOVE:
        return first + 2 * MOVE
    if end - first < 2 * MOVE:
        return first
    # Leave an even number of runs: a move at the edge keeps this run alive, one in the middle ends it.
    return first if len(runs) % 2 == 0 else (first + end - MOVE) // 2


for _ in range(int(input().split()[0])):
    runs = [(1, 100 * MOVE + 1)]
    while (theirs := int(input())) > 0:
        runs = after(runs, theirs)
        ours = choose(runs)
        print(ours, flush=True)
        runs = after(runs, ours)
