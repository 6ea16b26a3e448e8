"""Insertion sort by ternary search: one median tells which third of the gaps an element belongs in."""


def gap_for(element, order):
    low, high = 0, len(order)
    while low < high:
        left = min(low + (high - low) // 3, len(order) - 2)
        right = max(left + 1, high - 1 - (high - low) // 3)
        print(order[left], order[right], element, flush=True)
        median = int(input())
        if median == order[left]:
            high = left
        elif median == order[right]:
            low = right + 1
        else:
            low, high = left + 1, min(high, right)
    return low


cases, size, _ = map(int, input().split())
for _ in range(cases):
    order = [1, 2]
    for element in range(3, size + 1):
        order.insert(gap_for(element, order), element)
    print(*order, flush=True)
    input()
