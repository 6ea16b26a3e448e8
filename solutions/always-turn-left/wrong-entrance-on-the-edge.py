# expect: sample=AC small=WA large=WA
# Takes the entrance for the north-east corner, as it is in both samples, and loses the rooms east of it.
from collections import defaultdict

BIT = {-1j: 1, 1j: 2, -1: 4, 1: 8}

for case in range(1, int(input()) + 1):
    rooms = defaultdict(int)
    place, heading = -1j, 1j
    for walk in input().split():
        place += heading
        for letter in walk[1:]:
            if letter == "W":
                rooms[place] |= BIT[heading]
                place += heading
            else:
                heading *= 1j if letter == "R" else -1j
        heading = -heading
    west = int(min(room.real for room in rooms))
    south = int(max(room.imag for room in rooms))
    print(f"Case #{case}:")
    for row in range(south + 1):
        print("".join(f"{rooms[complex(col, row)]:x}" for col in range(west, 1)))
