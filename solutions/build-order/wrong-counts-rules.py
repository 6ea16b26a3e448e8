# expect: sample=WA small=WA large=WA
# Builds the parts with the fewest rules before them first, which neither follows a chain nor sees a cycle.

for case in range(1, int(input()) + 1):
    parts, count = map(int, input().split())
    waits = [0] * (parts + 1)
    for _ in range(count):
        waits[int(input().split()[1])] += 1
    print(f"Case #{case}:", *sorted(range(1, parts + 1), key=waits.__getitem__))
