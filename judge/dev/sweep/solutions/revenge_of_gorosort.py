"""Shuffle each cycle by itself, cutting long ones into stretches of about six."""

STRETCH = 6


def colouring(balls):
    colours, used = [0] * len(balls), 0
    for place in range(len(balls)):
        cycle = []
        while not colours[place]:
            colours[place] = -1
            cycle.append(place)
            place = balls[place] - 1
        pieces = max(1, len(cycle) // STRETCH) if cycle else 0
        for index, member in enumerate(cycle):
            colours[member] = used + 1 + index * pieces // len(cycle)
        used += pieces
    return colours


for _ in range(int(input().split()[0])):
    reply = "0"
    while reply == "0":
        print(*colouring(list(map(int, input().split()))), flush=True)
        reply = input()
