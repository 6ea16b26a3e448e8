"""Alternate teleports and walks. A walk finds the rare hubs; its weight undoes that bias."""

import random


def degree_after(command):
    print(command, flush=True)
    return int(input().split()[1])


for _ in range(int(input())):
    rooms, moves = map(int, input().split())
    input()
    total = weights = 0
    for _ in range(moves // 2):
        here = degree_after(f"T {random.randint(1, rooms)}")
        there = degree_after("W")
        total += 2 * here
        weights += 1 + here / there
    print("E", round(total / weights * rooms / 2), flush=True)
