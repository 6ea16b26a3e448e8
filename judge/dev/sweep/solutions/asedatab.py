"""A fixed list of 255 values that passes through zero from any start, whatever the rotations.

Given such a list for half the width: its doubled values clear a record whose halves are equal, and its
padded values make the halves equal at some point. So try all the doubled ones after each padded one.
"""

values = ["1"]
while len(values[0]) < 8:
    doubled = [value * 2 for value in values]
    values = doubled + [step for value in values for step in [value + "0" * len(value)] + doubled]

for _ in range(int(input())):
    for value in values:
        print(value, flush=True)
        if input() == "0":
            break
