# expect: sample=AC small=AC large=TLE
# Chooses the corners in every way, then looks for inner cards that complete each side.
from itertools import combinations, permutations


def fill(corners, side, free):
    if side == len(corners):
        yield ()
        return
    missing = total - corners[side] - corners[(side + 1) % len(corners)]
    for inner in combinations(free, dim - 2):
        if sum(inner) == missing:
            for rest in fill(corners, side + 1, [card for card in free if card not in inner]):
                yield (corners[side], *inner, *rest)


for case in range(1, int(input()) + 1):
    total, sides, dim, _ = map(int, input().split())
    deck = sorted(map(int, input().split()))
    layouts = sorted(
        walk
        for index, smallest in enumerate(deck)
        for others in permutations(deck[index + 1 :], sides - 1)
        for walk in fill((smallest, *others), 0, [card for card in deck if card != smallest and card not in others])
        if walk[1] < walk[2 - dim]
    )
    print(f"Case #{case}: {len(layouts)}")
    for walk in layouts:
        print(*walk)
