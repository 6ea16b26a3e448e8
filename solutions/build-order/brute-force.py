# expect: sample=AC small=AC large=TLE
# Looks through all the rules again for each part that it builds.

for case in range(1, int(input()) + 1):
    parts, count = map(int, input().split())
    rules = [tuple(map(int, input().split())) for _ in range(count)]
    left, order = set(range(1, parts + 1)), []
    while ready := left - {after for before, after in rules if before in left}:
        order.append(max(ready))
        left.remove(order[-1])
    print(f"Case #{case}:", *(["IMPOSSIBLE"] if left else order))
