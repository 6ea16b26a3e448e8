"""Draw random networks until counting closed walks tells all computers apart; no renaming changes the counts."""

import random


def random_links(size):
    """Two random rings: connected, and four links for each computer unless the rings share one."""
    while True:
        rings = [random.sample(range(size), size) for _ in range(2)]
        links = {tuple(sorted((ring[index - 1], ring[index]))) for ring in rings for index in range(size)}
        if len(links) == 2 * size:
            return sorted(links)


def signature(start, size, links):
    walks, closed = [int(node == start) for node in range(size)], []
    for _ in range(10):
        longer = [0] * size
        for a, b in links:
            longer[a] += walks[b]
            longer[b] += walks[a]
        walks = longer
        closed.append(walks[start])
    return tuple(closed)


def names(size, links):
    return {signature(node, size, links): node + 1 for node in range(size)}


random.seed(1)
for _ in range(int(input())):
    size = int(input().split()[0])
    old_names = {}
    while len(old_names) < size:
        links = random_links(size)
        old_names = names(size, links)
    print(size, *(f"{a + 1} {b + 1}" for a, b in links), sep="\n", flush=True)
    input()
    new_names = names(size, [[int(end) - 1 for end in input().split()] for _ in links])
    print(*(new_names[key] for key in old_names), flush=True)
